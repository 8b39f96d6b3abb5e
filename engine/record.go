// Package engine holds what both rule systems produce: a record of steps, each
// with its input, dice, events and the state after. It is pure: no disk, clock or screen.
package engine

import "spellduel/engine/dice"

// System names a set of duelling rules.
type System string

const (
	CnC System = "cnc"
	PF1 System = "pf1"
)

func (s *System) UnmarshalText(text []byte) error {
	return ParseWord(s, text, "system", CnC, PF1)
}

// Title is the system's name as a GM says it.
func (s System) Title() string {
	if s == PF1 {
		return "Spell parry"
	}
	return "Spellduel"
}

// Game is the base game that the system is played in.
func (s System) Game() string {
	if s == PF1 {
		return "Pathfinder"
	}
	return "Castles & Crusades"
}

// Seat is a duelist's place in a duel's list. It never changes once taken.
type Seat int

// Nobody is the seat of a figure or an event that belongs to no duelist.
const Nobody Seat = -1

// CasterID ties a duelist to the roster. Zero is a duelist who is not in it.
type CasterID int64

// Step is one change to a duel. It is stored whole and never replayed, so that
// a later rules fix or roster edit cannot rewrite it.
type Step[Input, State any] struct {
	Input  Input       `json:"input"`
	Rolls  []dice.Roll `json:"rolls,omitempty"`
	Events []Event     `json:"events,omitempty"`
	State  State       `json:"state"`
	// Narration is what the GM told the table. It is written after the step.
	Narration string `json:"narration,omitempty"`
}

// Record is a duel so far. Its first step is the duel's beginning.
type Record[Input, State any] struct {
	Masks Masks
	Steps []Step[Input, State]
}

// State is where the duel stands now.
func (r Record[Input, State]) State() State {
	return r.Steps[len(r.Steps)-1].State
}

// Outcome is how a duel ended. The zero value is a duel that goes on.
type Outcome struct {
	Ending Ending `json:"ending,omitempty"`
	// Winner is a side, when the ending is Won.
	Winner string `json:"winner,omitempty"`
}

// Over reports whether the duel has ended.
func (o Outcome) Over() bool { return o.Ending != "" }

// Ending is a way for a duel to end.
type Ending string

const (
	Won     Ending = "won"
	Drawn   Ending = "drawn"
	Refused Ending = "refused"
	// Closed is an exchange inside another fight, which has no winner.
	Closed Ending = "closed"
)

// LastStanding is the outcome when only these sides still have a duelist in.
func LastStanding(sides []string) Outcome {
	if len(sides) == 0 {
		return Outcome{Ending: Drawn}
	}
	for _, side := range sides {
		if side != sides[0] {
			return Outcome{}
		}
	}
	return Outcome{Ending: Won, Winner: sides[0]}
}
