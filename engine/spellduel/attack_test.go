package spellduel

import "testing"

func TestBrokenBraceCostsHalf(t *testing.T) {
	// 15 + 8 against 14: Bo loses 9 and 3.
	sit(t, 2).play(faces{15}, attacks(ana, bo, 8), braces(bo, 7)).wantPools(22, 18)
}

func TestEqualHitsForNothingAndStillBreaksTheBrace(t *testing.T) {
	sit(t, 2).play(faces{6}, attacks(ana, bo, 8), braces(bo, 7)).wantPools(22, 27)
}

func TestABraceThatHoldsCostsAllAndTheAttackerStillPays(t *testing.T) {
	sit(t, 2).play(faces{5}, attacks(ana, bo, 8), braces(bo, 7)).wantPools(22, 23)
}

func TestNaturalOnesAndTwentiesAreOnlyNumbers(t *testing.T) {
	sit(t, 2).play(faces{20}, attacks(ana, bo, 1), braces(bo, 11)).wantPools(29, 19)
	sit(t, 2).play(faces{1}, attacks(ana, bo, 4)).wantPools(26, 25)
}

func TestTheFreeAttackDiffersFromNoAttack(t *testing.T) {
	sit(t, 2).play(faces{12}, attacks(ana, bo, 0)).wantPools(30, 18)
	sit(t, 2).play(nil).wantPools(30, 30)
}

func TestOneBraceMeetsEveryAttack(t *testing.T) {
	// Against 12, Bo's 3 + 2 misses and Cy's 14 + 2 hits for 4.
	sit(t, 3).play(faces{3, 14}, braces(ana, 6), attacks(bo, ana, 2), attacks(cy, ana, 2)).wantPools(23, 28, 28)
}

func TestAnIdleBraceIsSpentOrKept(t *testing.T) {
	sit(t, 2).play(nil, braces(ana, 7)).wantPools(23, 30)
	d := sit(t, 2)
	d.Rulings.IdleBrace = IdleKept
	d.play(nil, braces(ana, 7)).wantPools(30, 30)
	d.play(faces{1}, braces(ana, 7), attacks(bo, ana, 0)).wantPools(23, 30)
}

func TestDamageIsHalvedAndThenCapped(t *testing.T) {
	for _, c := range []struct {
		damage            DamageRuling
		cap, points, left int
	}{
		{FullMargin, 0, 2, 11}, {HalfMargin, 0, 2, 21}, {FullMargin, 3, 2, 24}, {HalfMargin, 3, 2, 24}, {HalfMargin, 5, 2, 21}, {FullMargin, 3, 0, 30},
	} {
		d := sit(t, 2)
		d.Rulings.Damage, d.Rulings.DamageCap = c.damage, c.cap
		d.play(faces{17}, attacks(ana, bo, c.points)).wantPools(30-c.points, c.left)
	}
}

func TestProtectiveItemsAddUpFreeEveryRound(t *testing.T) {
	items := []Item{{Name: "Ring", Kind: RingItem, Bonus: 2}, {Name: "Bracers", Kind: ArmorItem, Bonus: 3}}
	d := sit(t, 2).carry(bo, items...)
	d.play(faces{10}, attacks(ana, bo, 0)).wantPools(30, 27)
	d.play(faces{12}, attacks(ana, bo, 0), braces(bo, 2)).wantPools(30, 25)

	d.Rulings.ItemBrace = ItemsArePoints
	d.play(faces{15}, attacks(ana, bo, 0)).wantPools(30, 24)

	d.Terms.Items = false
	d.play(faces{10}, attacks(ana, bo, 0)).wantPools(30, 14)
}
