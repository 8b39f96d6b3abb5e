package roster_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"spellduel/engine"
	"spellduel/engine/seeded"
	"spellduel/engine/spellduel"
	"spellduel/engine/spellduel/dueltest"
	"spellduel/roster"
)

func battered() roster.Caster {
	return roster.Caster{
		ID: 1, System: engine.CnC, Name: "Teirala", HP: 34, Slots: []int{4, 2, 3}, Attributes: roster.Scores{Con: new(12), Int: new(10), Wis: new(16)},
		Now: roster.Today{Slots: []int{1, 0, 3}, HP: new(20)},
		Injuries: []roster.Injury{
			{What: "con", Points: 4, Cause: roster.Traded}, {What: "con", Points: 3, Cause: roster.Drained},
			{What: "int", Points: 1, Cause: roster.Traded}, {What: engine.HP, Points: 6, Cause: roster.Traded},
		},
	}
}

func wantAilments(t *testing.T, c roster.Caster, want ...string) {
	t.Helper()
	if got := c.Ailments(); !slices.Equal(got, want) {
		t.Errorf("ailments are %q, want %q", got, want)
	}
}

func TestEachAttributeHealsAPointAWeekAndHitPointsOneADay(t *testing.T) {
	c := battered()
	wantAilments(t, c, "Con 5 of 12, whole in 7 weeks", "Int 9 of 10, whole in 1 week", "HP 20 of 34, whole in 2 weeks")
	c.Recover(10)
	wantAilments(t, c, "Con 6 of 12, whole in 5 weeks and 4 days", "HP 30 of 34, whole in 4 days")
	if !c.Rested() {
		t.Error("ten nights should have given the slots back")
	}
}

func TestDaysAddUpHoweverTheyAreAdvanced(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		first, second := rapid.IntRange(1, 40).Draw(t, "first"), rapid.IntRange(1, 40).Draw(t, "second")
		once, twice := battered(), battered()
		once.Recover(first + second)
		twice.Recover(first)
		twice.Recover(second)
		if diff := cmp.Diff(once, twice); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestMagicRestoresNothingThatWasTraded(t *testing.T) {
	c := battered()
	if con, hp := c.HealByMagic("con", 99), c.HealByMagic(engine.HP, 99); con != 3 || hp != 8 {
		t.Errorf("magic gave back %d Con and %d hit points, want 3 and 8", con, hp)
	}
	wantAilments(t, c, "Con 8 of 12, whole in 4 weeks", "Int 9 of 10, whole in 1 week", "HP 28 of 34, whole in 6 days")
}

func TestAPathfinderCasterHealsHisLevelEachNight(t *testing.T) {
	c := roster.Caster{System: engine.PF1, Name: "Orsk", HP: 61, Now: roster.Today{HP: new(30)}, Castings: []roster.Casting{{Class: "cleric", CasterLevel: 9, Spent: []int{1}}}}
	c.Recover(2)
	wantAilments(t, c, "HP 48 of 61, whole in 2 days")
}

func TestAnAftermathTakenBackLeavesTheSheetStandingAsItWas(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		setup := dueltest.Setup(t)
		setup.Duelists[0].Caster = 1
		changes := roster.SpellduelAftermath(dueltest.Play(t, setup), func(id engine.CasterID) (roster.Caster, bool) { return battered(), id == 1 })
		c := battered()
		for _, change := range changes {
			c.Make(change)
		}
		if err := c.Check(); err != nil {
			t.Fatal(err)
		}
		for _, change := range changes {
			c.Unmake(change)
		}
		standing := func(c roster.Caster) (gauges []spellduel.Gauge) {
			for _, stat := range engine.AllStats() {
				gauges = append(gauges, c.Gauge(stat))
			}
			return gauges
		}
		if diff := cmp.Diff(standing(battered()), standing(c)) + cmp.Diff(battered().SlotsToday(), c.SlotsToday()); diff != "" || len(c.Stakes) > 0 {
			t.Fatal(diff, c.Stakes)
		}
	})
}

func TestTakingBackAfterTimeHasPassedHealsNoMoreThanIsLeft(t *testing.T) {
	c := roster.Caster{System: engine.CnC, Name: "Teirala", Slots: []int{4}, Attributes: roster.Scores{Con: new(12)}}
	changes := []roster.Change{{Slots: []int{4}}, {Injury: &roster.Injury{What: "con", Points: 7, Cause: roster.Traded}}}
	for _, change := range changes {
		c.Make(change)
	}
	c.Recover(21)
	for _, change := range changes {
		c.Unmake(change)
	}
	if con := c.Gauge("con").Now(); con != 12 || !slices.Equal(c.SlotsToday(), []int{4}) {
		t.Errorf("Con is %d and slots %v, want 12 and 4", con, c.SlotsToday())
	}
}
