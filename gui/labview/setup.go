package labview

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/engine/spellduel"
	"spellduel/engine/tactics"
	"spellduel/gui/kit"
	"spellduel/gui/rosterview"
	"spellduel/gui/spellduelview"
	"spellduel/roster"
	"spellduel/roster/lab"
)

// setup is the form that describes a trial.
type setup struct {
	host     *kit.Host
	campaign *campaign.Campaign
	form     kit.Object

	challenger, defender *side
	rules                [2]lab.Rules
	compare, items       *kit.Check
	duels, seed          *kit.Field
}

func newSetup(host *kit.Host, c *campaign.Campaign) *setup {
	s := &setup{
		host: host, campaign: c, rules: [2]lab.Rules{lab.RulesOf(spellduel.Examples), lab.RulesOf(spellduel.Playtested)},
		items: kit.NewCheck("Items", false, nil), duels: kit.NewField("", "1000", nil), seed: kit.NewField("", "1", nil),
	}
	s.challenger, s.defender = s.newSide(spellduel.Challenger), s.newSide(spellduel.Defender)
	second := s.rulings(1)
	s.compare = kit.NewCheck("Compare with B", true, func(on bool) {
		kit.ShowIf(on, second)
		host.Redraw()
	})
	s.form = kit.Spaced(6, s.challenger.form, s.defender.form, kit.Heading("Rulings"), s.rulings(0), second, kit.Row(s.compare, s.items),
		kit.Row(kit.Grow(kit.Captioned("Duels", s.duels)), kit.Grow(kit.Captioned("Seed", s.seed))))
	return s
}

// rulings names one set, beside the way to change it.
func (s *setup) rulings(set int) kit.Object {
	rules, letter := &s.rules[set], lab.SetName(set)
	name := kit.Line(rules.String())
	return kit.Row(kit.Label(letter).Bold().In(setColor(set)), kit.Grow(name), kit.NewButton("Change "+letter+"…", func() {
		form := spellduelview.RulingsForm(&rules.Preset, &rules.Rulings, func() { name.Set(rules.String()) })
		s.host.Open(&kit.Dialog{Title: "Rulings " + letter, Content: kit.Scroll(form), Width: 780, Height: 580})
	}))
}

func (s *setup) trial() (trial lab.Trial, err error) {
	trial.Rules, trial.Items = []lab.Rules{s.rules[0]}, s.items.Checked
	if s.compare.Checked {
		trial.Rules = append(trial.Rules, s.rules[1])
	}
	if trial.Challenger, err = s.challenger.read(s.campaign); err != nil {
		return trial, err
	}
	if trial.Defender, err = s.defender.read(s.campaign); err != nil {
		return trial, err
	}
	if trial.Duels, err = kit.Required("the number of duels", s.duels.Text); err != nil {
		return trial, err
	}
	if trial.Seed, err = strconv.ParseUint(strings.TrimSpace(s.seed.Text), 10, 64); err != nil {
		return trial, errors.New("the seed must be a whole number, 0 or more")
	}
	trial.Lore, err = s.campaign.Lore()
	return trial, err
}

// side is the challenger's part of the form, or the defender's.
type side struct {
	role spellduel.Role
	form kit.Object
	name *kit.Picker
	// caster is 0 until one is picked from the roster.
	caster engine.CasterID
	class  *kit.Choice[spellduel.Class]
	level  *kit.Field
	player *kit.Choice[lab.Player]
}

func (s *setup) newSide(role spellduel.Role) *side {
	d := &side{
		role: role, level: kit.NewNumber("", "7", nil).Named(kit.Capitals(role) + "'s level"),
		class:  kit.NewChoice(append([]spellduel.Class{""}, spellduel.Classes()...), kit.CapitalsOr[spellduel.Class]("Wizard and cleric"), "", nil),
		player: kit.NewChoice(lab.Players(), playerWords, lab.Player(tactics.Ruthless), nil),
	}
	generated := kit.Row(kit.Grow(d.class), kit.Label("Level").Sized(kit.Small).In(kit.Muted), d.level)
	choose := func(id engine.CasterID) {
		d.caster = id
		kit.ShowIf(id == 0, generated)
		s.host.Redraw()
	}
	d.name = kit.NewPicker(s.host, "Generated, or type a roster name", "", func(typed string) []kit.Suggestion {
		return rosterview.CasterSuggester(s.host, s.campaign, engine.CnC, func(picked roster.Caster) {
			d.name.Put(picked.Name)
			choose(picked.ID)
		})(typed)
	}, func(string) { choose(0) })
	d.name.Name = kit.Capitals(role)
	d.name.PickOnLeave = true
	d.form = kit.Spaced(4, kit.Heading(kit.Capitals(role)), d.name, generated, d.player)
	return d
}

func playerWords(player lab.Player) string {
	if style, fixed := player.Style(); fixed {
		return "Fixed: " + style.Name()
	}
	return kit.Capitals(player)
}

// read takes a roster caster's sheet as it stands now.
func (d *side) read(c *campaign.Campaign) (side lab.Side, err error) {
	side.Player = d.player.Value()
	if typed := strings.TrimSpace(d.name.Text); typed != "" {
		caster, err := c.Caster(d.caster)
		if err != nil {
			return side, fmt.Errorf("pick the %s from the roster's list, or clear %.30q for generated casters", d.role, typed)
		}
		side.Caster = &caster
		return side, nil
	}
	if class := d.class.Value(); class != "" {
		side.Classes = []spellduel.Class{class}
	}
	side.Level, err = kit.Required(fmt.Sprintf("the %s's level", d.role), d.level.Text)
	return side, err
}
