package parry

import (
	"errors"
	"fmt"
	"slices"

	"spellduel/engine"
)

// Dial is a kind of number that the GM may adjust.
type Dial string

const (
	HPDial         Dial = "hp"
	ParriesDial    Dial = "parries"
	InitiativeDial Dial = "initiative"
	SpellcraftDial Dial = "spellcraft"
	// InDial is 1 to bring back a combatant who is out.
	InDial          Dial = "in"
	CasterLevelDial Dial = "caster_level"
	ModifierDial    Dial = "modifier"
	// SlotsDial is a spontaneous caster's slots of one level, and CopiesDial a prepared spell's copies or an ability's uses.
	SlotsDial  Dial = "slots"
	CopiesDial Dial = "copies"
)

func (d *Dial) UnmarshalText(text []byte) error {
	return engine.ParseWord(d, text, "the number to adjust", HPDial, ParriesDial, InitiativeDial, SpellcraftDial, InDial, CasterLevelDial, ModifierDial, SlotsDial, CopiesDial)
}

// Number is one number of a combatant's.
type Number struct {
	Dial    Dial `json:"dial"`
	Casting int  `json:"casting,omitempty"`
	// Index is the slot's level less 1, or the spell's place in its casting.
	Index int `json:"index,omitempty"`
}

// Reading is a number as it stands, with the range that it may be set within.
type Reading struct {
	Number
	Name           string
	Now, Low, High int
}

// Readings lists every number of a combatant's that can be adjusted.
func (s State) Readings(seat engine.Seat) []Reading {
	c := &s.Combatants[seat]
	known := func(figure *int) int {
		if figure == nil {
			return 0
		}
		return *figure
	}
	readings := []Reading{
		{Number{Dial: HPDial}, "hit points", known(c.HP), -engine.MaxNumber, engine.MaxNumber},
		{Number{Dial: ParriesDial}, "parries left", s.ParriesLeft(seat), 0, engine.MaxSlots},
		{Number{Dial: InitiativeDial}, "initiative", known(c.Initiative), -engine.MaxScore, engine.MaxNumber},
		{Number{Dial: SpellcraftDial}, "Spellcraft", known(c.Spellcraft), -5, engine.MaxScore},
	}
	if !c.In() {
		readings = append(readings, Reading{Number{Dial: InDial}, "place in the fight", 0, 1, 1})
	}
	for i, casting := range c.Castings {
		of := ""
		if len(c.Castings) > 1 && casting.Class != "" {
			of = casting.Class + " "
		}
		readings = append(readings,
			Reading{Number{Dial: CasterLevelDial, Casting: i}, of + "caster level", casting.CasterLevel, 1, engine.MaxLevel},
			Reading{Number{Dial: ModifierDial, Casting: i}, of + "casting modifier", known(casting.Modifier), -5, engine.MaxScore})
		for level, left := range casting.Slots {
			readings = append(readings, Reading{Number{SlotsDial, i, level}, fmt.Sprintf("%sslots of level %d", of, level+1), left, 0, engine.MaxSlots})
		}
		for j, entry := range casting.Spells {
			if casting.Style != Spontaneous && !entry.AtWill && (entry.Slot() > 0 || casting.Style == SpellLike) {
				readings = append(readings, Reading{Number{CopiesDial, i, j}, "copies of " + entry.Words(entry.Spell.Name), entry.Left, 0, engine.MaxSlots})
			}
		}
	}
	return readings
}

// Adjustment is the GM setting a number, with his reason.
type Adjustment struct {
	Seat engine.Seat `json:"seat"`
	Number
	To     int    `json:"to"`
	Reason string `json:"reason,omitempty"`
}

func (m *move) adjust(a Adjustment) error {
	if err := engine.FirstError(m.seated(a.Seat), engine.Fits("the reason", a.Reason, engine.MaxText)); err != nil {
		return err
	}
	readings := m.Readings(a.Seat)
	at := slices.IndexFunc(readings, func(r Reading) bool { return r.Number == a.Number })
	if at < 0 {
		return errors.New("that combatant has no such number to adjust")
	}
	reading, c := readings[at], &m.Combatants[a.Seat]
	if err := engine.InRange("the "+reading.Name, a.To, reading.Low, reading.High); err != nil {
		return m.breach(a.Seat, "adjustment", "%v", err)
	}
	switch a.Dial {
	case HPDial:
		c.setHP(a.To)
		c.FullHP = max(c.FullHP, a.To)
	case ParriesDial:
		c.Parried = m.parriesAllowed(a.Seat) - a.To
	case InitiativeDial:
		c.Initiative = &a.To
		m.place(a.Seat)
	case SpellcraftDial:
		c.Sheet = new(*c.Sheet) // earlier states share it
		c.Spellcraft = &a.To
	case InDial:
		if c.HP != nil && *c.HP < 0 {
			return m.breach(a.Seat, "adjustment", "raise the hit points to 0 or more first")
		}
		c.Fate = ""
	case CasterLevelDial:
		c.amend(a.Casting, func(own *Casting) { own.CasterLevel = a.To })
	case ModifierDial:
		c.amend(a.Casting, func(own *Casting) { own.Modifier = new(a.To) })
	case SlotsDial:
		c.amend(a.Casting, func(own *Casting) { own.Slots[a.Index] = a.To })
	case CopiesDial:
		c.amend(a.Casting, func(own *Casting) { own.Spells[a.Index].Left = a.To })
	}
	m.log(engine.Event{Kind: Adjusted, By: engine.Nobody, On: a.Seat, Name: reading.Name, Points: reading.Now, Amount: a.To, Note: a.Reason})
	m.settle()
	return nil
}
