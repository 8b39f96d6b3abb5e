package npc

import (
	"slices"

	"spellduel/engine"
	"spellduel/engine/spellduel"
	"spellduel/roster"
	"spellduel/roster/catalog"
)

func (d *draft) rollSpells() {
	if d.System == engine.PF1 {
		d.rollPFSpells()
		return
	}
	d.Spells = nil
	d.learnCnC()
}

// cncList is the spells of his class that he has slots for, and that do something in a duel.
func (d *draft) cncList() []catalog.CnCSpell {
	highest := len(d.FullSlots())
	return slices.DeleteFunc(catalog.CnCSpells(), func(spell catalog.CnCSpell) bool {
		level := spell.Levels[d.Class]
		return level < 1 || level > highest || spell.Effect == spellduel.Other && spell.Theme == ""
	})
}

func (d *draft) cncSpellsOf(theme catalog.Theme) (count int) {
	for _, spell := range d.cncList() {
		if spell.Theme == theme {
			count++
		}
	}
	return count
}

// asks reports that a duel would stop to ask the GM for the spell's save, dice or effect.
func asks(spell spellduel.Spell) bool {
	return spell.Save == spellduel.UnknownSave || spell.Effect == spellduel.Other || spell.Effect.Rolled() && !spell.Damage.Known()
}

// learnCnC adds a dispel, a blow, a hold and a heal or ward where his list has them, and then the best of each level, up to three.
func (d *draft) learnCnC() {
	best := ranked(d.dice(Spells), d.cncList(), 4, func(spell catalog.CnCSpell) (worth int) {
		if spell.Theme == d.Theme {
			worth += 7
		}
		if !asks(spell.Spell) {
			worth += 5
		}
		if spell.Effect != spellduel.Other {
			worth += 3
		}
		if spell.Damage.Scales() {
			worth += 4
		}
		return worth
	})
	learn := func(count int, fits func(catalog.CnCSpell) bool) {
		for _, spell := range best {
			if fits(spell) && d.Knows(spell.Name) {
				count--
			}
		}
		for _, spell := range best {
			if count > 0 && fits(spell) && !d.Knows(spell.Name) {
				d.Spells, count = append(d.Spells, roster.Spell{Name: spell.Name}), count-1
			}
		}
	}
	learn(1, func(s catalog.CnCSpell) bool { return s.Name == dispelMagic })
	learn(1, func(s catalog.CnCSpell) bool { return s.Effect == spellduel.Damage && !asks(s.Spell) })
	learn(1, func(s catalog.CnCSpell) bool { return s.Effect == spellduel.Hold })
	learn(1, func(s catalog.CnCSpell) bool { return !s.Effect.Hostile() && !asks(s.Spell) })
	learn(2, func(s catalog.CnCSpell) bool { return s.Theme == d.Theme })
	for i := range d.FullSlots() {
		learn(3, func(s catalog.CnCSpell) bool {
			return s.Levels[d.Class] == i+1 && (s.Effect != spellduel.Other || s.Theme == d.Theme)
		})
	}
	slices.SortStableFunc(d.Spells, func(a, b roster.Spell) int { return a.Resolve(d.Class).Level - b.Resolve(d.Class).Level })
}

// rethemeCnC drops the old theme's spells, but for those that the GM has changed.
func (d *draft) rethemeCnC(was *draft) {
	d.Spells = slices.DeleteFunc(d.Spells, func(spell roster.Spell) bool {
		known, _ := catalog.FindCnCSpell(spell.Name)
		return was.Theme != "" && known.Theme == was.Theme && spell == roster.Spell{Name: spell.Name}
	})
	d.learnCnC()
}
