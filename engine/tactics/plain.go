package tactics

import "slices"

// weakest is the vital attribute that takes the least Exhaust, or -1 if none is vital.
func (f *fighter) weakest(left *stock) int {
	weakest := -1
	for k := range f.scores {
		if f.scores[k].vital && (weakest < 0 || float64(left.scores[k])*f.scores[k].price() < float64(left.scores[weakest])*f.scores[weakest].price()) {
			weakest = k
		}
	}
	return weakest
}

// plainMoves are whole ideas that no change of one part would reach. There is always one.
func (f *fighter) plainMoves(foe *fighter) []move {
	var moves []move
	add := func(m move) {
		if f.legal(&m) {
			moves = append(moves, m)
		}
	}
	all, k := f.budget()-1, foe.weakest(&foe.stocks[0])
	weakest := max(0, k)
	add(move{attack: noAttack, attribute: weakest, keep: 1})
	add(move{attack: min(plainAttack, all), attribute: weakest, keep: 13})
	add(move{attack: 1, brace: 2 * all / 3, attribute: weakest, keep: 1})
	add(move{attack: all, attribute: weakest, keep: 1})
	if k >= 0 {
		add(move{attack: noAttack, exhaust: all, attribute: k, keep: 1})
	}
	if blast := f.strongest; blast != nil && f.copies(blast, all) > 0 {
		add(move{attack: noAttack, blast: blast, copies: f.copies(blast, all), attribute: weakest, keep: 13})
	}
	return moves
}

// bluntMoves are what a player does without much thought: everything on one attack, a little of everything, or the biggest spell.
func (f *fighter) bluntMoves() []move {
	all := f.budget() - 1
	moves := []move{
		{attack: all, keep: 1},
		{attack: min(3, all/2), brace: min(5, all/3), counter: min(3, all/6), keep: f.start},
		{attack: noAttack, keep: f.start},
	}
	if f.strongest != nil && f.copies(f.strongest, all) > 0 {
		moves[2].blast, moves[2].copies = f.strongest, f.copies(f.strongest, all)
	}
	return slices.DeleteFunc(moves, func(m move) bool { return !f.legal(&m) })
}
