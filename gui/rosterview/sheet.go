package rosterview

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"spellduel/engine"
	"spellduel/gui/kit"
	"spellduel/gui/recordview"
	"spellduel/roster"
	"spellduel/roster/catalog"
)

// sheet edits one caster. Each change that leaves the sheet valid is saved at once.
type sheet struct {
	*fyne.Container
	*Screen
	// saved is the list's caster, and caster the one being typed.
	saved    *roster.Caster
	caster   roster.Caster
	mistyped kit.Problems
	problem  *kit.Text
	watchers []func()
}

func newSheet(screen *Screen, saved *roster.Caster) *sheet {
	s := &sheet{Screen: screen, saved: saved, caster: saved.Clone(), problem: kit.Hint("")}
	body := kit.Spaced(14, s.identity())
	body.Objects = append(body.Objects, s.cncSections()...)
	body.Objects = append(body.Objects, s.secrets())
	s.Container = kit.Panel(kit.Column(kit.Grow(kit.Scroll(body)), kit.Row(kit.Grow(s.problem),
		kit.NewButton("Duplicate", func() { s.duplicate(*s.saved) }), kit.NewButton("Delete", func() { s.delete(*s.saved) }))))
	s.update(nil)
	return s
}

func (s *sheet) edited() {
	err := s.caster.Check()
	if err == nil && s.host.Stored(s.campaign.SaveCasters(&s.caster)) {
		*s.saved = s.caster.Clone()
		s.reindex()
	}
	s.update(engine.FirstError(s.mistyped.First(), err))
	s.host.Redraw()
}

func (s *sheet) update(err error) {
	s.problem.Complain(err, "Saved as you type. Leave blank what you do not know: a duel asks when a rule needs it.")
	for _, watcher := range s.watchers {
		watcher()
	}
}

func (s *sheet) watch(watcher func()) { s.watchers = append(s.watchers, watcher) }

// text is a field for one line of the sheet.
func (s *sheet) text(placeholder string, place *string) *kit.Field {
	return kit.NewField(placeholder, *place, func(text string) {
		*place = strings.TrimSpace(text)
		s.edited()
	})
}

// number is a captioned field for a figure whose 0 means that nobody has said.
func (s *sheet) number(caption string, high int, place *int) kit.Object {
	return kit.Captioned(caption, s.mistyped.Watch(kit.NewNumber("", kit.Positive(*place), nil), kit.IntoNumber(caption, 0, high, place), s.edited))
}

// choice is a captioned choice that writes to the sheet.
func choice[T comparable](s *sheet, caption string, values []T, words func(T) string, place *T) kit.Object {
	return kit.Captioned(caption, kit.NewChoice(values, words, *place, func(value T) {
		*place = value
		s.edited()
	}))
}

func section(title string, content ...kit.Object) *fyne.Container {
	return kit.Spaced(6, append([]kit.Object{kit.Heading(title).In(kit.Gold)}, content...)...)
}

func (s *sheet) identity() kit.Object {
	c := &s.caster
	tags := kit.NewField("party, Black Tower", strings.Join(c.Tags, ", "), func(text string) {
		c.Tags = roster.ParseTags(text)
		s.edited()
	})
	return kit.Row(kit.Grow(kit.Captioned("Name", s.text("", &c.Name))),
		choice(s, "Played by", []bool{false, true}, func(pc bool) string { return map[bool]string{true: "A player", false: "The GM"}[pc] }, &c.PC),
		choice(s, "Pronouns", append([]engine.Pronouns{""}, engine.AllPronouns()...), kit.CapitalsOr[engine.Pronouns]("None"), &c.Pronouns),
		kit.Wide(200, kit.Captioned("Tags", tags)))
}

// scores is the six attributes, each over whatever a system puts under it.
func (s *sheet) scores(under func(engine.Attribute) kit.Object) *fyne.Container {
	row := kit.Row()
	for _, attribute := range engine.Attributes() {
		field := s.mistyped.Watch(kit.NewNumber("", kit.Written(s.caster.Attributes.Score(attribute)), nil),
			kit.IntoFigure(attribute.Name(), 0, engine.MaxScore, func(score *int) { s.caster.Attributes.Set(attribute, score) }), s.edited)
		row.Add(kit.Grow(kit.Spaced(0, kit.Captioned(attribute.Name(), field), under(attribute))))
	}
	return row
}

func (s *sheet) secrets() kit.Object {
	c := &s.caster
	notes := kit.NewArea("Never shown to players", c.Notes, 3, func(text string) {
		c.Notes = text
		s.edited()
	})
	return section("At the table",
		kit.Row(kit.Grow(kit.Captioned("Alias", s.text("What players see, if set", &c.Alias))),
			choice(s, "Players see", append([]engine.Openness{""}, recordview.Opennesses()...), recordview.OpennessWords, &c.Openness),
			choice(s, "Theme, for descriptions", append([]catalog.Theme{""}, catalog.Themes()...), kit.CapitalsOr[catalog.Theme]("From the spells"), &c.Theme)),
		kit.Captioned("Notes", notes))
}

// GaugeNow is a stat as it stands today, or blank if nobody has said.
func GaugeNow(caster roster.Caster, stat engine.Stat) string {
	if gauge := caster.Gauge(stat); gauge.Known {
		return fmt.Sprint(gauge.Now())
	}
	return ""
}
