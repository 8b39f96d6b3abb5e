// Package dice makes dice an input of the rules. Each roll is asked for by
// label, so that real dice, tests and the app's own dice all take one path.
package dice

import (
	"fmt"
	"strconv"
)

// Dice is a handful to roll: Count dice of so many Sides, Plus a number, all multiplied by Times.
type Dice struct {
	Count int `json:"count,omitempty"`
	Sides int `json:"sides,omitempty"`
	Plus  int `json:"plus,omitempty"`
	// Times is 0 when nothing is multiplied.
	Times int `json:"times,omitempty"`
}

// D20 is the die of every attack, save and check.
var D20 = Dice{Count: 1, Sides: 20}

func (d Dice) total(pips int) int { return max(0, (pips+d.Plus)*max(1, d.Times)) }

// Min is the lowest total.
func (d Dice) Min() int { return d.total(d.Count) }

// Max is the highest total.
func (d Dice) Max() int { return d.total(d.Count * d.Sides) }

// Allow refuses a total that these dice cannot show.
func (d Dice) Allow(total int) error {
	if total < d.Min() || total > d.Max() {
		return fmt.Errorf("%s shows %d to %d, not %d", d, d.Min(), d.Max(), total)
	}
	if d.Times > 1 && total%d.Times != 0 {
		return fmt.Errorf("%s shows a multiple of %d, not %d", d, d.Times, total)
	}
	return nil
}

func (d Dice) String() string {
	switch {
	case d == D20:
		return "a d20"
	case d.Count == 0:
		return strconv.Itoa(d.Min())
	}
	text := fmt.Sprintf("%dd%d", d.Count, d.Sides)
	if d.Plus != 0 {
		text += fmt.Sprintf("%+d", d.Plus)
	}
	if d.Times > 1 {
		if d.Plus != 0 {
			text = "(" + text + ")"
		}
		text += fmt.Sprintf("×%d", d.Times)
	}
	return text
}
