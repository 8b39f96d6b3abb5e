package roster

import (
	"spellduel/engine"
	"spellduel/roster/catalog"
)

// OwnSpells lists, once each, the spells on these sheets that are the GM's own.
func OwnSpells(casters []Caster) []Spell {
	var own []Spell
	seen := map[string]bool{}
	for _, caster := range casters {
		for _, spell := range caster.Spells {
			if seen[spell.Name] {
				continue
			}
			if _, listed := catalog.FindCnCSpell(spell.Name); !listed && !seen[engine.Fold(spell.Name)] {
				own = append(own, spell)
			}
			seen[spell.Name], seen[engine.Fold(spell.Name)] = true, true
		}
	}
	return own
}
