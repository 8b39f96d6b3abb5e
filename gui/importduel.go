package gui

import (
	"fmt"

	"spellduel/data/duelfile"
	"spellduel/gui/kit"
)

// importDuel asks for a duel file, with a path proposed or none.
func (w *Window) importDuel(path string) {
	w.host.AskForFile(kit.FileQuestion{
		Title: "Import a duel file", Confirm: "Import", Path: path, Read: w.readDuel,
		Hint: "The duel goes in the history, and an unfinished one can be played on. The roster does not change.",
	})
}

func (w *Window) readDuel(path string) error {
	duel, err := duelfile.Play(path, w.roller)
	if err != nil {
		return fmt.Errorf("nothing was imported. In %w", err)
	}
	id, err := duel.Save(w.campaign)
	if err != nil {
		return fmt.Errorf("nothing was imported: %w", err)
	}
	w.openDuel(id)
	w.host.Tell("The duel is now in the history.")
	return nil
}

func (w *Window) dropDuel(paths []string) {
	if len(paths) > 1 {
		w.host.Tell("Nothing was imported. Drop a duel file by itself.")
	} else {
		w.importDuel(paths[0])
	}
}
