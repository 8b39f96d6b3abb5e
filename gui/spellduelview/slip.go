package spellduelview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/spellduel"
	"spellduel/gui/kit"
)

// draft is a round as far as it has been typed. It is saved at every key, so that a duel resumes exactly.
type draft struct {
	// Slips are by seat.
	Slips    []slip             `json:"slips"`
	Revealed bool               `json:"revealed,omitempty"`
	Rolls    []dice.Roll        `json:"rolls,omitempty"`
	Answers  []spellduel.Answer `json:"answers,omitempty"`
	// Typing is what stands in the dice field.
	Typing string `json:"typing,omitempty"`
}

// slip is one duelist's declaration, as text.
type slip struct {
	Attacks  []aim                `json:"attacks,omitempty"`
	Brace    string               `json:"brace,omitempty"`
	Spells   []spellLine          `json:"spells,omitempty"`
	Counters []aim                `json:"counters,omitempty"`
	Exhausts []aim                `json:"exhausts,omitempty"`
	Replete  engine.Stats[string] `json:"replete,omitzero"`
	Yield    bool                 `json:"yield,omitempty"`
	Override bool                 `json:"override,omitempty"`
	Locked   bool                 `json:"locked,omitempty"`
	// Advised is that the tactician has filled it in this round, and Why is his reason, until it is changed.
	Advised bool   `json:"advised,omitempty"`
	Why     string `json:"why,omitempty"`
}

// aim is an Attack, Counter or Exhaust at one opponent.
type aim struct {
	Target     engine.Seat      `json:"target"`
	Points     string           `json:"points,omitempty"`
	ItemPoints string           `json:"item_points,omitempty"`
	Attribute  engine.Attribute `json:"attribute,omitempty"`
}

func (a aim) blank() bool { return strings.TrimSpace(a.Points+a.ItemPoints) == "" }

// spellLine is one spell of a slip.
type spellLine struct {
	Name string `json:"name,omitempty"`
	// Picked is a spell that is not on his sheet; Learn puts it there.
	Picked    *spellduel.Spell `json:"picked,omitempty"`
	Learn     bool             `json:"learn,omitempty"`
	Targets   []engine.Seat    `json:"targets,omitempty"`
	Attribute engine.Attribute `json:"attribute,omitempty"`
	// Amount replaces the dice, under an override.
	Amount string `json:"amount,omitempty"`
}

// spell is what the line names, if it names one.
func (l spellLine) spell(state spellduel.State, by engine.Seat) (spellduel.Spell, bool) {
	if spell, known := state.Duelists[by].Knows(l.Name, state.Terms.Items); known || l.Picked == nil {
		return spell, known
	}
	return *l.Picked, engine.SameName(l.Picked.Name, l.Name)
}

// targets are those that the GM named, or else the spell's usual one.
func (l spellLine) targets(state spellduel.State, by engine.Seat, spell spellduel.Spell) []engine.Seat {
	switch opponents := state.Opponents(by); {
	case len(l.Targets) > 0:
		return l.Targets
	case spell.OnCaster():
		return []engine.Seat{by}
	case spell.Area:
		return opponents
	default:
		return opponents[:1]
	}
}

// reading turns a slip's text into figures, and keeps the first that is not one.
type reading struct{ err error }

func (r *reading) points(what, text string) int {
	points, err := kit.Points(what, text)
	r.err = cmp.Or(r.err, err)
	return points
}

// declare reads the slip. With an error, the declaration still holds all that could be read.
// The answers add to his sheet the spells that he is learning.
func (s slip) declare(state spellduel.State, by engine.Seat) (d spellduel.Declaration, learnt []spellduel.Answer, err error) {
	var r reading
	d = spellduel.Declaration{By: by, Brace: r.points("Brace", s.Brace), Yield: s.Yield}
	for _, a := range filled(s.Attacks) {
		d.Attacks = append(d.Attacks, spellduel.Attack{Target: a.Target, Points: r.points("Attack", a.Points), Override: s.Override})
	}
	for _, a := range filled(s.Counters) {
		d.Counters = append(d.Counters, spellduel.Counter{
			Target: a.Target, Points: r.points("Counter", a.Points), ItemPoints: r.points("the item's points", a.ItemPoints), Override: s.Override,
		})
	}
	for _, a := range filled(s.Exhausts) {
		d.Exhausts = append(d.Exhausts, spellduel.Exhaust{
			Target: a.Target, Points: r.points("Exhaust", a.Points), Attribute: cmp.Or(a.Attribute, engine.Con), Override: s.Override,
		})
	}
	for _, stat := range engine.AllStats() {
		*d.Replete.Traded.Of(stat) = r.points("Replete", *s.Replete.Of(stat))
	}
	d.Replete.Override = s.Override && d.Replete.Traded != engine.Stats[int]{}
	for _, line := range s.Spells {
		spell, found := line.spell(state, by)
		if !found {
			if strings.TrimSpace(line.Name) != "" {
				r.err = cmp.Or(r.err, fmt.Errorf("pick a spell from the list for %.30q, or make it there", line.Name))
			}
			continue
		}
		cast := spellduel.Cast{Spell: spell, Targets: line.targets(state, by, spell), Override: s.Override}
		if spell.Effect.NamesAttribute() {
			cast.Attribute = cmp.Or(line.Attribute, engine.Con)
		}
		if s.Override && spell.Effect.Rolled() && strings.TrimSpace(line.Amount) != "" {
			cast.Amount = new(r.points("the spell's amount", line.Amount))
		}
		if d.Spells = append(d.Spells, cast); line.Learn {
			learnt = append(learnt, spellduel.Answer{Seat: by, Figure: spellduel.SpellKnown, Spell: spell})
		}
	}
	return d, learnt, r.err
}

func filled(aims []aim) []aim { return slices.DeleteFunc(slices.Clone(aims), aim.blank) }

// slipOf writes a declaration as a GM would have typed it.
func slipOf(d spellduel.Declaration) slip {
	s := slip{Brace: kit.Positive(d.Brace), Yield: d.Yield}
	for _, a := range d.Attacks {
		s.Attacks = append(s.Attacks, aim{Target: a.Target, Points: kit.Written(&a.Points)})
	}
	for _, c := range d.Counters {
		s.Counters = append(s.Counters, aim{Target: c.Target, Points: kit.Positive(c.Points), ItemPoints: kit.Positive(c.ItemPoints)})
	}
	for _, e := range d.Exhausts {
		s.Exhausts = append(s.Exhausts, aim{Target: e.Target, Points: kit.Written(&e.Points), Attribute: e.Attribute})
	}
	for _, cast := range d.Spells {
		s.Spells = append(s.Spells, spellLine{Name: cast.Spell.Name, Picked: &cast.Spell, Targets: cast.Targets, Attribute: cast.Attribute})
	}
	for _, stat := range engine.AllStats() {
		*s.Replete.Of(stat) = kit.Positive(*d.Replete.Traded.Of(stat))
	}
	return s
}

// tidy drops what aims at someone who is out, and gives each action a line to type in.
func (s *slip) tidy(state spellduel.State, by engine.Seat) {
	out := func(seat engine.Seat) bool { return !slices.Contains(state.In(), seat) }
	for _, aims := range []*[]aim{&s.Attacks, &s.Counters, &s.Exhausts} {
		if *aims = slices.DeleteFunc(*aims, func(a aim) bool { return out(a.Target) }); len(*aims) == 0 {
			*aims = []aim{{Target: state.Opponents(by)[0]}}
		}
	}
	for i := range s.Spells {
		s.Spells[i].Targets = slices.DeleteFunc(slices.Clone(s.Spells[i].Targets), out)
	}
	if len(s.Spells) == 0 {
		s.Spells = []spellLine{{}}
	}
}
