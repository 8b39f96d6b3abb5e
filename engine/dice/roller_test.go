package dice

import (
	"errors"
	"reflect"
	"testing"
)

var attack = Request{Label: Label{Purpose: "attack", By: 1}, Dice: D20}

func TestAScriptAnswersByLabel(t *testing.T) {
	roll, err := Script{Rolls: []Roll{Typed(Label{Purpose: "attack"}, 61), Typed(attack.Label, 16)}}.Roll(attack)
	if err != nil || roll.Total != 16 || !roll.Typed || roll.Dice != D20 {
		t.Errorf("got %+v, %v", roll, err)
	}
}

func TestAMissingRollIsReportedOrRolled(t *testing.T) {
	_, err := Script{}.Roll(attack)
	if missing, ok := errors.AsType[*Missing](err); !ok || missing.Request != attack {
		t.Errorf("got %v", err)
	}
	if roll, err := (Script{Then: Seeded(1)}).Roll(attack); err != nil || !reflect.DeepEqual(roll, Seeded(1).Throw(attack)) || roll.Typed {
		t.Errorf("got %+v, %v", roll, err)
	}
}

func TestATotalThatTheDiceCannotShowIsRefused(t *testing.T) {
	for want, roll := range map[string]Roll{
		"attack: a d20 shows 1 to 20, not 61":           {Dice: D20, Total: 61},
		"attack: a d20 shows 1 to 20, not 0":            {Dice: D20},
		"attack: 3d6+1 shows 4 to 19, not 3":            {Dice: Dice{Count: 3, Sides: 6, Plus: 1}, Total: 3},
		"attack: 1d4×10 shows a multiple of 10, not 15": {Dice: Dice{Count: 1, Sides: 4, Times: 10}, Total: 15},
	} {
		_, err := Script{Rolls: []Roll{Typed(attack.Label, roll.Total)}, Then: Seeded(1)}.Roll(Request{Label: attack.Label, Dice: roll.Dice})
		if _, ok := errors.AsType[*Impossible](err); !ok || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheAppsD20IsFair(t *testing.T) {
	random, seen := Seeded(7), map[int]int{}
	for range 20_000 {
		seen[random.Throw(attack).Total]++
	}
	for face := 1; face <= 20; face++ {
		if seen[face] < 880 || seen[face] > 1120 { // four standard deviations
			t.Errorf("%d came up %d times in 20,000", face, seen[face])
		}
	}
}

func TestAHandfulKeepsItsFaces(t *testing.T) {
	roll := Seeded(3).Throw(Request{Dice: Dice{Count: 3, Sides: 6, Plus: 2, Times: 10}})
	if len(roll.Faces) != 3 || roll.Total != (roll.Faces[0]+roll.Faces[1]+roll.Faces[2]+2)*10 {
		t.Errorf("got %+v", roll)
	}
}
