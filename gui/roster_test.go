package gui_test

import (
	"testing"

	"spellduel/gui/guitest"
)

func TestASheetIsSavedAsItIsTypedAndItsPoolFollows(t *testing.T) {
	gm := guitest.Launch(t)
	gm.Menu("New C&C caster")
	gm.Type("Màiri")
	gm.Choose("Wizard", 0)
	gm.Fill("Level", "5")
	gm.Sees("From the class table", "pool 16")
	gm.Fill("Intelligence", "16")
	gm.Sees("pool 19")
	gm.Fill("Slots, from 1st level up", "4 3 1")
	gm.Fill("Type a spell to add it", "fireb\n")
	gm.Fill("Type a spell to add it", "Qux Lance\n")
	gm.Fill("Dice", "3d\n")
	gm.Sees("is not dice")
	gm.Fill("Dice", "3d6\n")
	gm.Fill("Type an item to add it", "ring prot 2\n")
	gm.Fill("Hit points", "x")
	gm.Sees("Hit points must be a whole number")

	gm.Relaunch()
	gm.Menu("Roster")
	gm.Type("mairi")
	gm.Sees("pool 18", "Fireball", "Qux Lance", "damage 3d6", "4 armour")
}

func TestADeletedCasterComesBackWithUndo(t *testing.T) {
	gm := guitest.Launch(t)
	gm.Menu("New C&C caster")
	gm.Type("Orsk")
	gm.Click("Duplicate")
	gm.Sees("2 casters", "Orsk 2")
	gm.Click("Delete")
	gm.Sees("1 caster")
	gm.Menu("Undo")
	gm.Sees("2 casters", "Orsk 2")
}
