package gui

import (
	"spellduel/gui/recordview"
)

// openPlayers shows the second window, on whatever is on the table.
func (w *Window) openPlayers() {
	w.players.Open()
	w.stagePlayers()
}

func (w *Window) fullScreenPlayers() {
	if !w.players.IsOpen() {
		w.openPlayers()
	}
	w.players.FullScreen()
}

// stagePlayers brings the players' window up to date. It follows the table, whichever screen the GM is on.
func (w *Window) stagePlayers() {
	if table, playing := w.duel.(*recordview.Table); playing && w.players.IsOpen() {
		w.players.Show(new(table.Stage()))
	} else {
		w.players.Show(nil)
	}
}
