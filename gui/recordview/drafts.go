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

// mostMarks bounds what each keystroke writes. It is more than a round of eight duelists needs.
const mostMarks = 60

// Drafts holds what has been typed toward a duel's next step, with the earlier forms that Undo goes back to.
type Drafts[Draft any] struct {
	Now     Draft             `json:"now"`
	Earlier []json.RawMessage `json:"earlier,omitempty"`
	host    *kit.Host
	keeper  DraftKeeper
}

// LoadDrafts reads those that the duel's current step has.
func LoadDrafts[Draft any](host *kit.Host, keeper DraftKeeper) Drafts[Draft] {
	d := Drafts[Draft]{host: host, keeper: keeper}
	if saved := keeper.Draft(); saved != nil {
		host.Failed(json.Unmarshal(saved, &d))
	}
	return d
}

func encoded[T any](value T) json.RawMessage {
	saved, _ := json.Marshal(value) // plain data always encodes
	return saved
}

// Save keeps them, so that the duel resumes exactly.
func (d *Drafts[Draft]) Save() { d.host.Stored(d.keeper.SaveDraft(encoded(d))) }

// Carry saves the draft on a step that was just committed. Its marks stay behind, so that Undo takes that step back first.
func (d *Drafts[Draft]) Carry() {
	d.Earlier = nil
	d.Save()
}

// Mark notes the draft as one that Undo can go back to.
func (d *Drafts[Draft]) Mark() {
	d.Earlier = append(d.Earlier[max(0, len(d.Earlier)+1-mostMarks):], encoded(d.Now))
}

// Marked reports whether there is one.
func (d *Drafts[Draft]) Marked() bool { return len(d.Earlier) > 0 }

// Back goes back to the latest mark.
func (d *Drafts[Draft]) Back() {
	var blank Draft
	last := len(d.Earlier) - 1
	d.Now = blank
	d.host.Failed(json.Unmarshal(d.Earlier[last], &d.Now))
	d.Earlier = d.Earlier[:last]
}
