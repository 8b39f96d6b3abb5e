package spellduel

import "spellduel/engine"

// bigBlow is the cost from which an action deserves a description.
const bigBlow = 6

// Blow is an action that the GM is asked to describe.
type Blow struct {
	By, On engine.Seat
	Action Action
	Spell  string
	Cost   int
	// Finishing is a blow that ended the duel.
	Finishing bool
}

// BiggestBlow finds the action of a round that most deserves a description: the one that ended the duel, or the costliest from 6 points up.
func BiggestBlow(step Step) (biggest Blow, found bool) {
	if step.Input.Round == nil {
		return Blow{}, false
	}
	weight := -1
	for _, blow := range blows(step) {
		w := blow.Cost
		if blow.Finishing {
			w += engine.MaxNumber
		}
		if w > weight && (w >= bigBlow || step.State.Outcome.Over()) {
			biggest, weight, found = blow, w, true
		}
	}
	return biggest, found
}

func blows(step Step) []Blow {
	var blows []Blow
	// One spell's level, and so its cost, can differ from caster to caster.
	type cast struct {
		by    engine.Seat
		spell string
	}
	costs := map[cast]int{}
	for _, e := range step.Events {
		blow := Blow{By: e.By, On: e.On, Cost: e.Points}
		switch e.Kind {
		case Casts:
			costs[cast{e.By, e.Name}] = e.Points
			continue
		case Attacked:
			blow.Action = AttackAction
		case Countered:
			blow.Action = CounterAction
		case BraceBroke, BraceHeld, BraceIdle:
			blow.Action, blow.Cost = BraceAction, e.Amount
		case Drained, Shielded:
			blow.Action = ExhaustAction
		case Struck, Holds, Healed, Warded, Touched, Stopped:
		default:
			continue
		}
		if e.Name != "" && e.Kind != Countered {
			blow.Action, blow.Spell, blow.Cost = SpellAction, e.Name, costs[cast{e.By, e.Name}]
		}
		blow.Finishing = step.State.finishedBy(e)
		blows = append(blows, blow)
	}
	return blows
}

// finishedBy reports whether an event did the kind of harm that put a loser out.
func (s State) finishedBy(e engine.Event) bool {
	if e.Amount == 0 || e.On == engine.Nobody || !s.sideLost(e.On) {
		return false
	}
	d := s.Duelists[e.On]
	return e.Kind == Attacked && d.Fate == Spent || e.Kind == Struck && d.Fate == Felled ||
		e.Kind == Drained && d.Fate == Exhausted && d.Gauges.Of(e.Stat).Now() == 0 && s.Rulings.Defeats(engine.Attribute(e.Stat), d.Class)
}
