package recordview

import (
	"encoding/json"

	"spellduel/gui/kit"
)

// DraftKeeper is an open duel, as far as it keeps half-typed input.
type DraftKeeper interface {
	Draft() json.RawMessage
	SaveDraft(json.RawMessage) error
}

// Drafts holds what has been typed toward a duel's next step, with the earlier forms that Undo goes back to.
type Drafts[Draft any] struct {
	Now     Draft
	host    *kit.Host
	keeper  DraftKeeper
	earlier []json.RawMessage
}

// LoadDrafts reads the draft that the duel's current step has.
func LoadDrafts[Draft any](host *kit.Host, keeper DraftKeeper) Drafts[Draft] {
	d := Drafts[Draft]{host: host, keeper: keeper}
	d.restore(keeper.Draft())
	return d
}

func (d *Drafts[Draft]) restore(saved json.RawMessage) {
	var blank Draft
	if d.Now = blank; saved != nil {
		d.host.Failed(json.Unmarshal(saved, &d.Now))
	}
}

func (d *Drafts[Draft]) encoded() json.RawMessage {
	saved, _ := json.Marshal(d.Now) // plain data always encodes
	return saved
}

// Save keeps the draft, so that the duel resumes exactly.
func (d *Drafts[Draft]) Save() { d.host.Stored(d.keeper.SaveDraft(d.encoded())) }

// Mark notes the draft as one that Undo can go back to.
func (d *Drafts[Draft]) Mark() { d.earlier = append(d.earlier, d.encoded()) }

// Marked reports whether there is one.
func (d *Drafts[Draft]) Marked() bool { return len(d.earlier) > 0 }

// Back goes back to the latest mark.
func (d *Drafts[Draft]) Back() {
	last := len(d.earlier) - 1
	d.restore(d.earlier[last])
	d.earlier = d.earlier[:last]
}
