// Package fighttest makes random legal spell parries for property tests.
package fighttest

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"spellduel/engine/parry"
)

// Reason is the GM's private reason for every adjustment and verdict.
const Reason = "a reason of the GM's own"

// chance draws evenly from one seed, since rapid favours the ends of a range and a fight needs its middles.
type chance struct{ *rand.Rand }

func newChance(t *rapid.T) chance {
	return chance{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
}

func (c chance) oneIn(n int) bool { return c.IntN(n) == 0 }

func pick[T any](c chance, choices ...T) T { return choices[c.IntN(len(choices))] }

// Spells are those that the fights are fought with. No name is part of another.
func Spells() []parry.Spell {
	return []parry.Spell{
		{Name: "Spark Mote", School: "evocation"},
		{Name: "Grey Sleep", Level: 1, School: "enchantment", Save: "Will negates"},
		{Name: "Ember Lash", Level: 2, School: "evocation", Family: "lash", Save: "Reflex half", Opposes: []string{"Rime Lash"}},
		{Name: "Rime Lash", Level: 4, School: "evocation", Family: "lash", Opposes: []string{"Ember Lash"}},
		{Name: "Rot Bloom", Level: 3, School: "necromancy", DC: 19},
		{Name: "Quick Ward", Level: 2, School: "abjuration", Time: parry.Swift},
		{Name: "Unweave", Level: 5, School: "abjuration", Dispel: true, DispelBonus: 4},
	}
}

// Setup draws two to four combatants, with rulings and terms.
func Setup(t *rapid.T) parry.Setup {
	c := newChance(t)
	setup := parry.Setup{Terms: parry.Terms{Formal: c.oneIn(2)}, Rulings: parry.Rulings{MaintainCheck: pick(c, parry.ForSeveral, parry.Always, parry.Never)}}
	for _, ruling := range setup.Rulings.Switches() {
		*ruling.On = c.oneIn(3)
	}
	for _, name := range []string{"Maelis", "Orsk", "Tovik", "Ysolde"}[:2+c.IntN(3)] {
		setup.Combatants = append(setup.Combatants, c.combatant(name))
	}
	return setup
}

func (c chance) combatant(name string) parry.Combatant {
	sheet := &parry.Sheet{Name: name, Dex: new(8 + c.IntN(12)), InitiativeBonus: c.IntN(5)}
	if !c.oneIn(4) {
		sheet.Spellcraft = new(c.IntN(12))
	}
	for _, feat := range []parry.Feat{parry.CombatReflexes, parry.ImprovedCounterspell, parry.HeightenSpell, parry.Quicken.Feat(), parry.SpellFocus("evocation")} {
		if !c.oneIn(3) {
			sheet.Feats = append(sheet.Feats, feat)
		}
	}
	for range pick(c, 0, 1, 1, 1, 1, 1, 1, 2, 2) {
		sheet.Castings = append(sheet.Castings, c.casting())
	}
	combatant := parry.Combatant{Sheet: sheet}
	if !c.oneIn(4) {
		combatant.HP, combatant.FullHP = new(20+c.IntN(20)), 40
	}
	return combatant
}

func (c chance) casting() parry.Casting {
	casting := parry.Casting{
		Magic: pick(c, parry.Magics()...), Style: pick(c, parry.Prepared, parry.Prepared, parry.Spontaneous, parry.Spontaneous, parry.SpellLike),
		CasterLevel: 7 + c.IntN(6), Modifier: new(c.IntN(6)), Light: c.oneIn(6),
	}
	if casting.Light {
		return casting
	}
	for _, spell := range Spells() {
		entry := parry.Entry{Spell: spell}
		if casting.Style == parry.Spontaneous {
			casting.Slots = append(casting.Slots, c.IntN(3))
		} else {
			entry.Left = c.IntN(3)
		}
		casting.Spells = append(casting.Spells, entry)
	}
	return casting
}
