package historyview

import (
	"errors"
	"slices"

	"spellduel/data/campaign"
	"spellduel/gui/kit"
	"spellduel/gui/recordview"
)

// chronicleDuels is the most duels that one chronicle offers.
const chronicleDuels = 100

// Chronicle exports several of the listed duels as one document, the oldest first.
func (s *Screen) Chronicle() {
	listed := slices.Clone(s.list.Items()[:min(len(s.list.Items()), chronicleDuels)])
	slices.SortFunc(listed, func(a, b campaign.Listing) int { return int(a.ID - b.ID) })
	rows, checks := kit.Spaced(0), []*kit.Check{}
	for _, l := range listed {
		checks = append(checks, kit.NewCheck("", true, nil))
		rows.Add(kit.Row(checks[len(checks)-1], kit.Grow(kit.Line(l.Title)), kit.Label(l.Played.Format(dateLayout)).Sized(kit.Small).In(kit.Muted)))
	}
	s.desk.Open(&kit.Dialog{
		Title: "A chronicle", Confirm: "Preview…", Width: 620, Height: 460,
		Content: kit.Column(kit.Hint("These are the latest 100, at most, of the duels now listed. Untick any to leave it out."), kit.Grow(kit.Scroll(rows))),
		OnConfirm: func() error {
			var ids []campaign.DuelID
			for i, check := range checks {
				if check.Checked {
					ids = append(ids, listed[i].ID)
				}
			}
			if len(ids) == 0 {
				return errors.New("tick at least one duel")
			}
			recordview.Share(s.desk, ids...)
			return nil
		},
	})
}
