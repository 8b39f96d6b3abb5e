package gui_test

import "testing"

func TestTheHistoryFiltersKeepsNotesAndUndoesADeletion(t *testing.T) {
	gm := finishedExample(t)
	gm.Menu("Close the duel")
	gm.Click("Open")
	gm.Type("\n")
	gm.Menu("History")
	gm.Sees("2 duels")
	gm.Fill("Your notes. Players never see them.", "The porter saw it all")
	gm.Fill("Search names, stakes and notes", "PORTER")
	gm.Sees("1 of 2 duels")
	gm.Fill("Search names, stakes and notes", "")

	gm.Fill("Any caster", "asd\n")
	gm.Choose("Today", 0)
	gm.Choose("Lost", 0)
	gm.Sees("1 of 2 duels")
	gm.Choose("Won", 0)
	gm.Sees("0 of 2 duels")

	gm.Relaunch()
	gm.Menu("History")
	gm.Click("Delete")
	gm.Sees("1 duel")
	gm.Menu("Undo")
	gm.Sees("2 duels")
	gm.Click("Chronicle")
	gm.Type("\n")
	gm.Sees("Asdaob challenges Teirala", "Maelis against Orsk and Ilva")
}

func TestARematchStartsFromTheSheetsAsTheyStand(t *testing.T) {
	gm := finishedExample(t)
	gm.Click("Apply to the sheets")
	gm.Menu("Advance days…")
	gm.Type("21\n")
	gm.Menu("History")
	gm.Click("Rematch")
	gm.Type("\n\n")
	gm.Sees("Round 1", "Stake: Exile", "Con 8", "Int 5")
}
