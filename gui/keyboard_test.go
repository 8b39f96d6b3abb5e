package gui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spellduel/gui/guitest"
)

func TestARoundOfAttackAndBraceTakesEighteenKeys(t *testing.T) {
	gm := sampleDuel(t)
	gm.Type("10\t10\n10\t10\n16\n12\n")
	gm.Sees("Round 2", "Asdaob hits Teirala for 6", "Teirala hits Asdaob for 2")
}

func TestTabKeepsATypedDie(t *testing.T) {
	gm := sampleDuel(t)
	gm.Type("10\n2\t10\n16\t4\n")
	gm.Sees("Asdaob hits Teirala for 6", "Teirala hits Asdaob for 6")
	gm.SeesNo("(rolled)")
}

func TestADieTypedAfterAStrayClickIsNotLost(t *testing.T) {
	gm := sampleDuel(t)
	gm.Type("10\n\t10\n")
	gm.Window.Canvas().Unfocus()
	gm.Type("16\n")
	gm.Sees("Asdaob hits Teirala for 6", "(typed)")
}

func TestEnterWalksThroughANewCaster(t *testing.T) {
	gm := guitest.Launch(t)
	gm.Menu("New spellduel")
	gm.Type("Orsk\n5\n\n")
	gm.Sees("Type the slots")
	gm.Type("4 3 1\nIlva\n4\n3 2\n\n\n\n")
	gm.Sees("Orsk enters with a pool of 18", "Ilva enters with a pool of 12")
}

func TestTabDoesNotStopAtALoneOpponent(t *testing.T) {
	gm := threeCasters(t, false)
	gm.Type("3\t2")
	gm.Sees("18 - 5 allotted")
}

func TestASpellThatMattersInADuelIsOfferedFirst(t *testing.T) {
	gm := threeCasters(t, false)
	for typed, want := range map[string]string{"magic m": "Magic Missile", "light": "Light", "fireb": "Fireball"} {
		gm.Fill("Orsk spell", typed+"\n")
		if got := gm.Field("Orsk spell").Base().Text; got != want {
			t.Errorf("%q picked %q, want %q", typed, got, want)
		}
	}
}

func TestEscapeClosesTheFolderChooserAndNotTheSummaryUnderIt(t *testing.T) {
	gm := sampleDuel(t)
	gm.Menu("Share a summary…")
	gm.Fill("Folder", t.TempDir())
	gm.Click("Browse")
	gm.SeesNo("Share a summary")
	gm.Press(fyne.KeyEscape)
	gm.Click("Copy")
	if copied := fyne.CurrentApp().Clipboard().Content(); !strings.HasPrefix(copied, "Asdaob challenges Teirala") {
		t.Errorf("the clipboard holds %q", copied)
	}
	gm.Sees("on the clipboard")
	gm.Menu("Roster")
	gm.SeesNo("on the clipboard")
}
