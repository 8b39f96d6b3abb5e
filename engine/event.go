package engine

import "spellduel/engine/dice"

// Kind says what an event was. Each system declares its own, with the fields they use.
type Kind string

// Event is one thing that happened, as figures. It is worded only when shown,
// so aliases and secrecy can still change afterwards.
type Event struct {
	Kind Kind `json:"kind"`
	By   Seat `json:"by"`
	On   Seat `json:"on"`
	// Name is the spell, item, outsider or rule concerned.
	Name string `json:"name,omitempty"`
	// Spell numbers the cast spell that a spell parry's event is about.
	Spell int  `json:"spell,omitempty"`
	Stat  Stat `json:"stat,omitempty"`
	// Points is what was declared, and Amount what came of it.
	Points int        `json:"points,omitempty"`
	Amount int        `json:"amount,omitempty"`
	Sum    Sum        `json:"sum,omitempty"`
	Check  *Check     `json:"check,omitempty"`
	Roll   *dice.Roll `json:"roll,omitempty"`
	// Note is the GM's own, and never reaches players.
	Note string `json:"note,omitempty"`
}

// Source says where a figure in a sum comes from, as the log words it.
type Source string

// Term is one figure in a sum.
type Term struct {
	Value  int    `json:"value"`
	Source Source `json:"source,omitempty"`
	// Each is set for a product, which the log words as "4×2": so many, at this much each.
	Each int `json:"each,omitempty"`
	// Of is whose secret the figure is: Nobody, if the whole table knows it.
	Of Seat `json:"of"`
}

// Sum is a figure together with its arithmetic.
type Sum []Term

// Total adds the terms up.
func (s Sum) Total() int {
	total := 0
	for _, term := range s {
		total += term.Value
	}
	return total
}

// Plus adds a term, unless it is 0 and would only clutter the log.
func (s Sum) Plus(value int, source Source, of Seat) Sum {
	if value == 0 {
		return s
	}
	return append(s[:len(s):len(s)], Term{Value: value, Source: source, Of: of})
}

// Times adds a product, unless it is 0.
func (s Sum) Times(count, each int, source Source, of Seat) Sum {
	if s = s.Plus(count*each, source, of); count != 0 {
		s[len(s)-1].Each = each
	}
	return s
}

// Check is a d20 and its bonus against a difficulty.
type Check struct {
	Face int `json:"face"`
	// Typed is a real die; otherwise the app rolled it.
	Typed   bool `json:"typed,omitempty"`
	Bonus   Sum  `json:"bonus,omitempty"`
	Against Sum  `json:"against,omitempty"`
	Success bool `json:"success"`
}

// NewCheck succeeds when the total meets the difficulty.
func NewCheck(roll dice.Roll, bonus, against Sum) *Check {
	check := &Check{Face: roll.Total, Typed: roll.Typed, Bonus: bonus, Against: against}
	check.Success = check.Margin() >= 0
	return check
}

// Total is the die and its bonus.
func (c Check) Total() int { return c.Face + c.Bonus.Total() }

// Margin is how far the total is above the difficulty.
func (c Check) Margin() int { return c.Total() - c.Against.Total() }
