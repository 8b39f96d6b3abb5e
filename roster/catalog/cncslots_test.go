package catalog

import (
	"slices"
	"testing"

	"spellduel/engine/spellduel"
)

func TestClassTablesGiveTheKnownPools(t *testing.T) {
	levels := []int{1, 6, 9, 14, 20, 24}
	for class, pools := range map[spellduel.Class][]int{
		spellduel.Wizard:      {7, 21, 40, 96, 190, 235},
		spellduel.Illusionist: {7, 21, 40, 96, 190, 231},
		spellduel.Cleric:      {6, 20, 39, 95, 189, 237},
		spellduel.Druid:       {6, 20, 39, 95, 189, 237},
	} {
		for i, level := range levels {
			pool := 5
			for below, slots := range CnCSlots(class, level, 0) {
				pool += slots * (below + 1)
			}
			if pool != pools[i] {
				t.Errorf("%s %d: pool %d, want %d", class, level, pool, pools[i])
			}
		}
	}
}

func TestBonusSpellsComeOnlyAtLevelsTheClassCanCast(t *testing.T) {
	for _, c := range []struct {
		level, score int
		want         []int
	}{
		{7, 12, []int{4, 3, 2, 1}},
		{7, 13, []int{5, 3, 2, 1}},
		{7, 15, []int{5, 3, 2, 1}},
		{7, 16, []int{5, 4, 2, 1}},
		{7, 17, []int{5, 4, 2, 1}},
		{7, 18, []int{5, 4, 3, 1}},
		{7, 25, []int{5, 4, 3, 1}},
		{7, 0, []int{4, 3, 2, 1}},
		{1, 18, []int{3}},
		{30, 0, []int{8, 7, 7, 6, 6, 5, 5, 4, 4}},
		{0, 18, nil},
	} {
		if got := CnCSlots(spellduel.Wizard, c.level, c.score); !slices.Equal(got, c.want) {
			t.Errorf("wizard %d with Int %d: %v, want %v", c.level, c.score, got, c.want)
		}
	}
}

func TestNoClassHasNoSlots(t *testing.T) {
	if got := CnCSlots("", 5, 18); got != nil {
		t.Errorf("got %v", got)
	}
}
