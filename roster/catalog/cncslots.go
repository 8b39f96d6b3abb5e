package catalog

import (
	_ "embed"
	"slices"
	"sync"

	"spellduel/engine/spellduel"
)

//go:embed cnc-slots.toml
var cncSlotsFile string

var cncSlots = sync.OnceValue(func() map[spellduel.Class][][]int {
	return byClass(mustDecode[map[string][][]int](cncSlotsFile))
})

// bonusSpellScores is the casting score that earns a bonus slot of 1st, 2nd and 3rd level.
var bonusSpellScores = [...]int{13, 16, 18}

// CnCSlots gives a caster's slots from 1st level up, bonus spells included. A score of 0 is unknown and
// earns no bonus. Levels past the table use its last row. Without a class or a level there are no slots.
func CnCSlots(class spellduel.Class, level, castingScore int) []int {
	table := cncSlots()[class]
	if len(table) == 0 || level < 1 {
		return nil
	}
	slots := slices.Clone(table[min(level, len(table))-1])
	for i, score := range bonusSpellScores {
		if i < len(slots) && castingScore >= score {
			slots[i]++
		}
	}
	return slots
}
