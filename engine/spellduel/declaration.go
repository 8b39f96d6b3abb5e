package spellduel

import "spellduel/engine"

// Action is one of the six things that points can do.
type Action string

const (
	AttackAction  Action = "attack"
	BraceAction   Action = "brace"
	SpellAction   Action = "spell"
	CounterAction Action = "counter"
	ExhaustAction Action = "exhaust"
	RepleteAction Action = "replete"
)

// Actions lists the six.
func Actions() []Action {
	return []Action{AttackAction, BraceAction, SpellAction, CounterAction, ExhaustAction, RepleteAction}
}

func (a *Action) UnmarshalText(text []byte) error {
	return engine.ParseWord(a, text, "action", Actions()...)
}

// Round is everyone's declarations, and the figures that the GM gave along the way.
// A duelist without a declaration does nothing.
type Round struct {
	Declarations []Declaration `json:"declarations,omitempty"`
	Answers      []Answer      `json:"answers,omitempty"`
}

// Declaration is what one duelist does in a round. Override, on an action, is the GM's leave to break a rule of what may be declared.
type Declaration struct {
	By      engine.Seat `json:"by"`
	Replete Replete     `json:"replete,omitzero"`
	// Brace is points; 0 is no brace.
	Brace    int       `json:"brace,omitempty"`
	Attacks  []Attack  `json:"attacks,omitempty"`
	Counters []Counter `json:"counters,omitempty"`
	Spells   []Cast    `json:"spells,omitempty"`
	Exhausts []Exhaust `json:"exhausts,omitempty"`
	// Yield takes effect when the round ends.
	Yield bool `json:"yield,omitempty"`
}

// Attack throws points at an opponent. 0 points is a real attack.
type Attack struct {
	Target   engine.Seat `json:"target"`
	Points   int         `json:"points"`
	Override bool        `json:"override,omitempty"`
}

// Counter stops an opponent's spells, blind.
type Counter struct {
	Target engine.Seat `json:"target"`
	Points int         `json:"points"`
	// Item names what pays ItemPoints, outside the budget. Blank is whichever countering items he has.
	Item       string `json:"item,omitempty"`
	ItemPoints int    `json:"item_points,omitempty"`
	Override   bool   `json:"override,omitempty"`
}

// Cast is one spell of a declaration.
type Cast struct {
	// Spell is found on the caster's sheet by its name. Its other fields count only under an override.
	Spell   Spell         `json:"spell"`
	Targets []engine.Seat `json:"targets"`
	// Attribute is what an exhaust or restore spell works on.
	Attribute engine.Attribute `json:"attribute,omitempty"`
	// Amount is the GM's own figure, in place of the spell's dice.
	Amount   *int `json:"amount,omitempty"`
	Override bool `json:"override,omitempty"`
}

// Exhaust wears down an opponent's Con, Int or Wis.
type Exhaust struct {
	Target    engine.Seat      `json:"target"`
	Points    int              `json:"points"`
	Attribute engine.Attribute `json:"attribute"`
	Override  bool             `json:"override,omitempty"`
}

// Budget is a declaration's arithmetic.
type Budget struct {
	Pool, Repleted, Allotted int
}

// Left is what is not allotted. Below 0 it is an overspend.
func (b Budget) Left() int { return b.Pool + b.Repleted - b.Allotted }

// Budget adds up a declaration, legal or not.
func (s State) Budget(d Declaration) Budget {
	budget := Budget{Pool: s.Duelists[d.By].Pool, Repleted: d.Replete.Points(), Allotted: d.Brace}
	for _, attack := range d.Attacks {
		budget.Allotted += attack.Points
	}
	for _, counter := range d.Counters {
		budget.Allotted += counter.Points
	}
	for _, exhaust := range d.Exhausts {
		budget.Allotted += exhaust.Points
	}
	for _, cast := range d.Spells {
		budget.Allotted += s.SpellOf(d.By, cast).Cost()
	}
	return budget
}

// SpellOf is the spell that a cast means: the sheet's, where the sheet has it.
func (s State) SpellOf(caster engine.Seat, cast Cast) Spell {
	if spell, known := s.Duelists[caster].Knows(cast.Spell.Name, s.Terms.Items); known {
		return spell
	}
	return cast.Spell
}
