// Package historyview is the list of duels, beside one of them round by round.
package historyview

import (
	"slices"

	"fyne.io/fyne/v2"

	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/gui/kit"
	"spellduel/gui/recordview"
)

// Screen is the history.
type Screen struct {
	desk   recordview.Desk
	object kit.Object

	index  kit.Index[campaign.Listing]
	search *kit.Field
	list   *kit.List[campaign.Listing]
	count  *kit.Text
	page   *fyne.Container
	reader *reader
	// OnOpen puts a duel on the table.
	OnOpen func(campaign.DuelID)
}

// New builds the screen. Show fills it.
func New(desk recordview.Desk) *Screen {
	s := &Screen{desk: desk, page: kit.Column(), count: kit.Hint("").Lines(1)}
	s.search = kit.NewField("Search names, stakes and results", "", func(string) { s.filter() })
	s.list = kit.NewList(func(l campaign.Listing) (string, string, string) {
		return l.Title, l.Result(), l.Played.Format("2 Jan 2006")
	}, s.read)
	s.search.OnKey = s.list.Steer
	heading := kit.Spaced(0, kit.Line("History").Sized(kit.Largest).Bold(), s.count)
	s.object = kit.Column(heading, kit.Grow(kit.Columns(kit.Wide(360, kit.Panel(kit.Column(s.search, kit.Grow(s.list)))), kit.Grow(s.page))))
	return s
}

// Object is the whole screen.
func (s *Screen) Object() kit.Object { return s.object }

// Show reads the history again, and opens the duel that was last played.
func (s *Screen) Show() {
	listings, err := s.desk.Campaign.History()
	s.desk.Failed(err)
	s.count.Set(engine.Count(len(listings), "duel"))
	s.index = kit.NewIndex(listings, func(l campaign.Listing) string { return kit.Dotted(l.Title, l.Stake, l.Result()) })
	s.reader = nil
	if shown := s.index.Containing(s.search.Text); len(shown) > 0 {
		s.read(shown[0])
	} else {
		kit.Fill(s.page, kit.Grow(kit.Panel(kit.Empty("No duels here yet", "Every duel is kept from its first round, finished or not.", kit.NewButton("Go to the duels", s.desk.OnLeave)))))
	}
	s.filter()
	s.desk.Redraw()
	s.desk.Focus(s.search)
}

func (s *Screen) filter() {
	shown := s.index.Containing(s.search.Text)
	s.list.Put(shown, slices.IndexFunc(shown, func(l campaign.Listing) bool { return s.reader != nil && l.ID == s.reader.listing.ID }))
}

func (s *Screen) read(listing campaign.Listing) {
	reader, err := newReader(s, listing)
	if !s.desk.Failed(err) {
		s.reader = reader
		kit.Fill(s.page, kit.Grow(reader.Container))
		s.desk.Redraw()
	}
}

// Turn steps through the open duel's rounds.
func (s *Screen) Turn(by int) {
	if s.reader != nil {
		s.reader.turn(by)
	}
}

// Share offers the open duel's summary.
func (s *Screen) Share() {
	if s.reader != nil {
		s.reader.share()
	}
}

// Key hears what no widget took: Enter puts the open duel on the table.
func (s *Screen) Key(key fyne.KeyName) {
	if kit.IsEnter(key) && s.reader != nil {
		s.OnOpen(s.reader.listing.ID)
	}
}
