package spellduel

import (
	"spellduel/engine"
	"spellduel/engine/dice"
)

// The events of a spellduel. By acts on On; each comment names the other fields used.
const (
	Entered  engine.Kind = "entered"  // Sum and Amount: his starting pool
	Declined engine.Kind = "declined" // Note: what follows

	Overrode  engine.Kind = "overrode"  // Name: the rule waived
	Repleted  engine.Kind = "repleted"  // Amount: points gained; Sum: from where
	Countered engine.Kind = "countered" // Points from the pool; Amount from the item Name
	Casts     engine.Kind = "casts"     // Name; Points: its cost; Amount: its level
	Stopped   engine.Kind = "stopped"   // By's spell Name; Amount: its level; Points: the counter points that met it
	Healed    engine.Kind = "healed"    // Name, Stat, Roll or Sum; Points rolled; Amount that came back
	Warded    engine.Kind = "warded"    // Name
	Struck    engine.Kind = "struck"    // Name, Stat and Check of the save, Roll or Sum; Points rolled; Amount of hit points lost
	Holds     engine.Kind = "holds"     // Name, Stat and Check of the save; Amount is 1 if it holds
	Touched   engine.Kind = "touched"   // an "other" spell: Name, Stat and Check of the save
	Attacked  engine.Kind = "attacked"  // Points, Check; Amount of damage

	BraceBroke engine.Kind = "brace-broke" // Points declared; Amount that it cost
	BraceHeld  engine.Kind = "brace-held"  // the same
	BraceIdle  engine.Kind = "brace-idle"  // the same

	Blunted  engine.Kind = "blunted"  // an Exhaust that met a brace: Points declared; Amount that got past
	Drained  engine.Kind = "drained"  // an Exhaust: Name of its spell, if any; Points, Stat, Check; Amount lost
	Shielded engine.Kind = "shielded" // an Exhaust that a ward cancelled: Points, Stat; Name of its spell; Note: the item

	Tallied engine.Kind = "tallied" // Points before, Amount after, Sum between
	Rallied engine.Kind = "rallied" // Amount: his pool
	Fell    engine.Kind = "fell"    // Name: his Fate; Stat, if exhausted
	Ended   engine.Kind = "ended"   // the state holds the outcome

	Adjusted engine.Kind = "adjusted" // Name: the Dial; Points before, Amount after; Note: why
	Aided    engine.Kind = "aided"    // the step's input says who and how; Amount of hit points
	Ruled    engine.Kind = "ruled"    // the GM's verdict; Note: why
)

// The rolls of a spellduel. A label's By is who attacks or casts, On is his target, and Nth counts his spells from 0.
const (
	AttackRoll  dice.Purpose = "attack"
	ExhaustSave dice.Purpose = "exhaust save"
	SpellSave   dice.Purpose = "spell save"
	// SpellAmount is damage or healing, rolled once for all targets; its On is Nobody.
	SpellAmount dice.Purpose = "spell amount"
)

// Label names one of a round's rolls.
func Label(purpose dice.Purpose, by, on engine.Seat, nth int) dice.Label {
	return dice.Label{Purpose: purpose, By: int(by), On: int(on), Nth: nth}
}
