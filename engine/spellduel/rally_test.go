package spellduel

import (
	"testing"

	"spellduel/engine"
)

func TestTheLastToFallTogetherRallyUntilNobodyHasMoreToSpend(t *testing.T) {
	d := sit(t, 2)
	d.Rulings.Rally = true
	d.play(nil, braces(ana, d.Duelists[ana].Pool), braces(bo, d.Duelists[bo].Pool)).wantPools(1, 1)
	d.wantFates("", "")
	d.play(nil, braces(ana, 1), braces(bo, 1)).wantFates(Spent, Spent)
	same(t, "the ending", d.Outcome.Ending, engine.Drawn)
}

func TestARallyLeavesOneHitPoint(t *testing.T) {
	d := sit(t, 2)
	d.Rulings.Rally = true
	blow := casts(bo, ana, dart)
	blow.Spells[0].Amount, blow.Brace = new(500), d.Duelists[bo].Pool-dart.Cost()
	d.play(nil, blow).wantFates("", "")
	d.wantHP(ana, 1)
	d.wantPools(1, 1)
}

func TestNobodyRalliesWhileAnotherStandsOrAfterYielding(t *testing.T) {
	d := sit(t, 2)
	d.Rulings.Rally = true
	d.play(nil, braces(ana, d.Duelists[ana].Pool)).wantFates(Spent, "")

	d = sit(t, 2)
	d.Rulings.Rally = true
	d.play(nil, braces(ana, d.Duelists[ana].Pool), yields(bo)).wantFates("", Yielded)
}

func TestABraceStopsExhaustWhereTheRulingsSaySo(t *testing.T) {
	for stops, lost := range map[int]int{0: 6, 1: 4, 2: 2} {
		d := sit(t, 2)
		d.Rulings.BraceStops = stops
		con := d.Duelists[bo].Gauges.Con.Now()
		d.play(faces{1}, exhausts(ana, bo, 12, engine.Con), braces(bo, 4)).wantScore(bo, engine.Con, con-lost)
	}
}
