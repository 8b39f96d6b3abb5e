// Package rosterview is the roster: a list of casters beside the sheet of one.
package rosterview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/gui/kit"
	"spellduel/roster"
)

// Screen is the roster.
type Screen struct {
	host     *kit.Host
	campaign *campaign.Campaign
	object   kit.Object

	casters []*roster.Caster
	index   kit.Index[*roster.Caster]
	search  *kit.Field
	list    *kit.List[*roster.Caster]
	count   *kit.Text
	page    *fyne.Container
	// open is the caster whose sheet is showing.
	open engine.CasterID
	undo kit.Undos
}

// New builds the screen. Show fills it.
func New(host *kit.Host, c *campaign.Campaign) *Screen {
	s := &Screen{host: host, campaign: c, undo: kit.Undos{Host: host}, page: kit.Column(), count: kit.Hint("").Lines(1)}
	s.search = kit.NewField("Search names, classes and tags", "", func(string) { s.filter() })
	s.list = kit.NewList(func(caster *roster.Caster) (string, string, string) {
		return caster.Name, kit.Dotted(caster.About(), strings.Join(caster.Tags, ", ")), mark(*caster)
	}, s.edit)
	s.search.OnKey = s.list.Steer
	heading := kit.Row(kit.Grow(kit.Spaced(0, kit.Line("Roster").Sized(kit.Largest).Bold(), s.count)), kit.NewButton("New Pathfinder caster", s.AddPathfinder), kit.Primary("New C&C caster", s.Add))
	s.object = kit.Column(heading, kit.Grow(kit.Columns(kit.Wide(300, kit.Panel(kit.Column(s.search, kit.Grow(s.list)))), kit.Grow(s.page))))
	return s
}

func mark(caster roster.Caster) string {
	if caster.System == engine.PF1 {
		return "Pathfinder"
	}
	if caster.SlotsToday() == nil {
		return ""
	}
	return fmt.Sprintf("pool %d", caster.Pool().Total())
}

// Object is the whole screen.
func (s *Screen) Object() kit.Object { return s.object }

// Show reads the roster again, since a duel or a command may have changed it.
func (s *Screen) Show() {
	casters, err := s.campaign.Casters()
	s.host.Failed(err)
	s.casters = nil
	for i := range casters {
		s.casters = append(s.casters, &casters[i])
	}
	s.reindex()
	shown := s.list.Items()
	switch at := s.position(); {
	case at >= 0:
		s.edit(shown[at])
	case len(shown) > 0:
		s.edit(shown[0])
		s.filter()
	default:
		kit.Fill(s.page, kit.Grow(kit.Panel(kit.Empty("No casters here yet", "A name, a level and slots are enough to duel.", kit.NewButton("New C&C caster", s.Add)))))
	}
	s.host.Redraw()
	s.host.Focus(s.search)
}

func (s *Screen) reindex() {
	folded := map[*roster.Caster]string{}
	for _, caster := range s.casters {
		folded[caster] = engine.Fold(caster.Name)
	}
	slices.SortFunc(s.casters, func(a, b *roster.Caster) int {
		return cmp.Or(cmp.Compare(folded[a], folded[b]), cmp.Compare(a.ID, b.ID))
	})
	s.index = kit.NewIndex(s.casters, func(c *roster.Caster) string {
		return strings.Join(append([]string{c.Name, c.Alias, c.About()}, c.Tags...), " ")
	})
	s.filter()
}

func (s *Screen) filter() {
	shown := s.index.Containing(s.search.Text)
	s.list.Put(shown, slices.IndexFunc(shown, func(c *roster.Caster) bool { return c.ID == s.open }))
	if words := engine.Count(len(s.casters), "caster"); len(shown) == len(s.casters) {
		s.count.Set(words)
	} else {
		s.count.Set(fmt.Sprintf("%d of %s", len(shown), words))
	}
}

func (s *Screen) position() int {
	return slices.IndexFunc(s.list.Items(), func(c *roster.Caster) bool { return c.ID == s.open })
}

func (s *Screen) edit(caster *roster.Caster) {
	s.open = caster.ID
	kit.Fill(s.page, kit.Grow(newSheet(s, caster).Container))
	s.host.Redraw()
}

// AddPathfinder starts a new Pathfinder sheet.
func (s *Screen) AddPathfinder() {
	s.add(roster.Caster{System: engine.PF1, Name: "New caster", Castings: []roster.Casting{{Class: "wizard", CasterLevel: 1}}})
}

// Add starts a new Castles & Crusades sheet.
func (s *Screen) Add() { s.add(roster.Caster{System: engine.CnC, Name: "New caster"}) }

func (s *Screen) add(caster roster.Caster) {
	if !s.host.Stored(s.campaign.SaveCasters(&caster)) {
		return
	}
	s.Open(caster.ID)
	s.host.FocusIn(s.page)
	if name, ok := s.host.Window.Canvas().Focused().(*kit.Field); ok {
		name.SelectAll()
	}
}

// Open shows one caster's sheet.
func (s *Screen) Open(id engine.CasterID) {
	s.open = id
	s.search.Put("")
	s.Show()
}

func (s *Screen) duplicate(caster roster.Caster) {
	twin := caster.Clone()
	names := []string{}
	for _, other := range s.casters {
		names = append(names, other.Name)
	}
	twin.ID, twin.Name = 0, engine.Unused(caster.Name, names)
	s.add(twin)
}

func (s *Screen) delete(caster roster.Caster) {
	if s.host.Stored(s.campaign.DeleteCaster(caster.ID)) {
		s.Show()
		s.undo.Offer(kit.Shortened(caster.Name, 60)+" is off the roster. Past duels keep their own copy.", func() {
			s.host.Stored(s.campaign.RestoreCaster(caster.ID))
			s.Open(caster.ID)
		})
	}
}

// Undo brings back what was last deleted.
func (s *Screen) Undo() { s.undo.Undo() }

// Key hears what no widget took: Enter goes from the search to the sheet, and Escape comes back.
func (s *Screen) Key(key fyne.KeyName) {
	switch shown := s.list.Items(); {
	case key == fyne.KeyEscape:
		s.host.Focus(s.search)
	case !kit.IsEnter(key):
	case s.host.Holds(s.page):
		s.host.Window.Canvas().FocusNext()
	case len(shown) > 0:
		s.edit(shown[max(0, s.position())])
		s.filter()
		s.host.FocusIn(s.page)
	}
}
