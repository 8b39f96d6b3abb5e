package gui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/google/go-cmp/cmp"

	"spellduel/gui/guitest"
)

func casterFile(gm *guitest.GM, name, text string) string {
	path := filepath.Join(gm.TempDir(), name)
	gm.Must(os.WriteFile(path, []byte(text), 0o600))
	return path
}

func importRows(gm *guitest.GM, rows string) {
	gm.Menu("Import casters…")
	gm.Type(`"` + casterFile(gm, "casters.csv", "name,level\n"+rows) + "\"\n")
}

func rosterHolds(gm *guitest.GM, want ...string) {
	gm.Helper()
	casters, err := gm.Campaign.Casters()
	gm.Must(err)
	var got []string
	for _, caster := range casters {
		got = append(got, fmt.Sprintf("#%d %s %d", caster.ID, caster.Name, caster.Level))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		gm.Fatal(diff)
	}
}

func TestAClashIsSkippedReplacedOrKept(t *testing.T) {
	gm := guitest.Launch(t)
	importRows(gm, "Orsk,1\nYs,1\nYs,2")
	gm.SeesNo("Already on the roster")
	gm.Type("\n")
	gm.Sees("Imported 3 casters")

	importRows(gm, "Teirala,3\nORSK,4\nYs,5\nYs,6")
	gm.Sees("Already on the roster: 3 names", "4 to add")
	gm.Choose("Replace", 0)
	gm.Choose("Skip", 1)
	gm.Sees("1 to add · 1 to skip · 2 to replace")
	rosterHolds(gm, "#1 Orsk 1", "#2 Ys 1", "#3 Ys 2")
	gm.Click("Import")
	rosterHolds(gm, "#1 Orsk 1", "#2 Ys 5", "#3 Ys 6", "#4 Teirala 3")

	importRows(gm, "Orsk,7")
	gm.Choose("Skip", 0)
	gm.Click("Import")
	gm.Sees("nothing to import")
	gm.Choose("Keep both", 1)
	gm.Click("Import")
	rosterHolds(gm, "#1 Orsk 1", "#2 Ys 5", "#3 Ys 6", "#4 Teirala 3", "#5 Orsk 7")
}

func TestDroppedFilesComeInTogetherOrNotAtAll(t *testing.T) {
	gm := guitest.Launch(t)
	orsk := casterFile(gm, "orsk #2 at 100%25.toml", "[[caster]]\nname = 'Orsk'")
	gm.Drop(orsk, casterFile(gm, "ys.csv", "name,level\nYs,high"))
	gm.Sees("Nothing was imported", `ys.csv: row 2 (Ys), column B "level"`)
	rosterHolds(gm)

	gm.Menu("Import casters…")
	gm.Drop(orsk, casterFile(gm, "ys.csv", "name,level\n"+strings.Repeat("Y", 200)+",2"))
	gm.Sees("Import 2 casters")
	gm.Drop(orsk)
	gm.Sees("Import 2 casters")
	gm.Click("Import")
	rosterHolds(gm, "#1 Orsk 0", "#2 "+strings.Repeat("Y", 200)+" 2")
}

func TestTheShownCastersAreExportedButNeverOverTheCampaign(t *testing.T) {
	gm := guitest.Launch(t)
	importRows(gm, "Orsk,1\nMàiri,2")
	gm.Click("Import")
	gm.Press(fyne.KeyEscape)
	gm.Type("mairi")
	folder, book := filepath.Split(gm.Campaign.Path())
	gm.Menu("Export casters…")
	gm.Fill("Folder", folder)
	gm.Fill("File name", book+"\n\n")
	gm.Sees("the campaign itself")

	gm.Fill("File name", "Friday.toml")
	gm.Choose("CSV, for a spreadsheet", 0)
	gm.Choose("The 1 caster shown", 0)
	gm.Click("Save")
	saved, err := os.ReadFile(filepath.Join(folder, "Friday.csv"))
	if text := string(saved); err != nil || !strings.HasPrefix(text, "\ufeffname,") || !strings.Contains(text, "Màiri,cnc") || strings.Contains(text, "Orsk") {
		t.Errorf("%v: %q", err, text)
	}
}
