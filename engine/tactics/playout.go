package tactics

import (
	"fmt"

	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/spellduel"
)

// StallRounds is how many rounds a played-out duel may last before it is cut off as a draw.
const StallRounds = 40

// Ending is how a played-out duel ended.
type Ending string

const (
	PoolSpent Ending = "pool spent"
	Felled    Ending = "felled"
	Exhausted Ending = "exhausted"
	// AllFell and Stalled are the draws.
	AllFell Ending = "all fell"
	Stalled Ending = "stalled"
)

// Endings lists them all.
func Endings() []Ending { return []Ending{PoolSpent, Felled, Exhausted, AllFell, Stalled} }

// Use is how much one action was used: in how many rounds, and for how many points.
type Use struct{ Times, Points int }

// Playout is a duel played to its end.
type Playout struct {
	// State is the last, with stand-ins for any figures that the sheets lacked. Its Outcome says who won.
	State  spellduel.State
	Rounds int
	// Ending is how the last loser fell. It is blank for a duel that was already over.
	Ending Ending
	// Uses is by seat.
	Uses []map[spellduel.Action]Use
}

// PlayOut plays a duel to its end by the real rules. Players are by seat, and one that is missing is ruthless.
func PlayOut(state spellduel.State, players []Player, random dice.Random) Playout {
	state, _ = withStandIns(state)
	state.Round = 0 // so that the limit on a duel's rounds cannot cut a playout short
	out := Playout{Uses: make([]map[spellduel.Action]Use, len(state.Duelists))}
	for i := range out.Uses {
		out.Uses[i] = map[spellduel.Action]Use{}
	}
	for ; !state.Outcome.Over(); out.Rounds++ {
		if out.Rounds == StallRounds {
			state.Outcome, out.Ending = engine.Outcome{Ending: engine.Drawn}, Stalled
			break
		}
		var round spellduel.Round
		for _, seat := range state.In() {
			var player Player
			if int(seat) < len(players) {
				player = players[seat]
			}
			d := player.declare(state, seat, random)
			round.Declarations = append(round.Declarations, d)
			count(out.Uses[seat], d)
		}
		step, err := spellduel.Resolve(state, round, random)
		if err != nil {
			panic(fmt.Sprintf("a player broke the rules: %v", err))
		}
		out.Ending, state = ending(state, step.State), step.State
	}
	out.State = state
	return out
}

func ending(before, after spellduel.State) Ending {
	for _, seat := range before.In() {
		if d := &after.Duelists[seat]; after.Outcome.Ending == engine.Won && d.Side != after.Outcome.Winner {
			return map[spellduel.Fate]Ending{spellduel.Spent: PoolSpent, spellduel.Felled: Felled, spellduel.Exhausted: Exhausted}[d.Fate]
		}
	}
	return AllFell
}

// count adds a declaration to its duelist's uses.
func count(uses map[spellduel.Action]Use, d spellduel.Declaration) {
	note := func(action spellduel.Action, used bool, points int) {
		if used {
			uses[action] = Use{Times: uses[action].Times + 1, Points: uses[action].Points + points}
		}
	}
	note(spellduel.AttackAction, len(d.Attacks) > 0, total(d.Attacks, func(a spellduel.Attack) int { return a.Points }))
	note(spellduel.BraceAction, d.Brace > 0, d.Brace)
	note(spellduel.SpellAction, len(d.Spells) > 0, total(d.Spells, func(c spellduel.Cast) int { return c.Spell.Cost() }))
	note(spellduel.CounterAction, len(d.Counters) > 0, total(d.Counters, func(c spellduel.Counter) int { return c.Points + c.ItemPoints }))
	note(spellduel.ExhaustAction, len(d.Exhausts) > 0, total(d.Exhausts, func(e spellduel.Exhaust) int { return e.Points }))
	note(spellduel.RepleteAction, d.Replete.Points() > 0, d.Replete.Points())
}

func total[T any](list []T, points func(T) int) (sum int) {
	for _, entry := range list {
		sum += points(entry)
	}
	return sum
}
