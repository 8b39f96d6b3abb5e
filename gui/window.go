// Package gui is Spellduel's window: its rail, its menu, and the screens that they lead to.
package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"spellduel/data/campaign"
	"spellduel/engine/dice"
	"spellduel/gui/historyview"
	"spellduel/gui/kit"
	"spellduel/gui/playerview"
	"spellduel/gui/recordview"
	"spellduel/gui/rosterview"
)

// screen is a page of the window. It may also undo, redo, advance, turn or share; the commands ask.
type screen interface {
	Object() kit.Object
	// Show draws it from the campaign as that now stands.
	Show()
	// Key hears Enter, Escape and whatever else no widget took.
	Key(fyne.KeyName)
}

// place is a stop on the rail.
type place string

const (
	duelPlace    place = "Duel"
	rosterPlace  place = "Roster"
	historyPlace place = "History"
)

// Window is the GM's window on one campaign.
type Window struct {
	host     *kit.Host
	campaign *campaign.Campaign
	roller   dice.Random

	rail, page *fyne.Container
	day        *kit.Text
	current    screen
	// duel is what the Duel stop shows: the lobby, a duel being prepared, or one on the table.
	duel    screen
	roster  *rosterview.Screen
	history *historyview.Screen
	players playerview.Window
}

// New fills a window with a campaign, on the duel that was last on the table. The roller is the app's own dice.
func New(window fyne.Window, c *campaign.Campaign, roller dice.Random) *Window {
	w := &Window{host: kit.NewHost(window), campaign: c, roller: roller, rail: kit.Spaced(6), page: kit.Column()}
	w.host.OnKey = func(key fyne.KeyName) { w.current.Key(key) }
	w.day = kit.Line("").Bold().Aligned(fyne.TextAlignCenter)
	w.showDay()
	calendar := kit.NewTile(kit.Surface, kit.Pad(2, 8, w.day), w.openCalendar)
	w.host.SetContent(container.NewStack(kit.NewPatch(kit.Rail, 0), kit.Wide(92, kit.Pad(8, 14, kit.Column(kit.Grow(w.rail), calendar, w.host.Status)))), w.page)
	window.SetMainMenu(w.menu())
	window.SetOnDropped(w.Drop)
	w.roster = rosterview.New(w.host, c)
	w.roster.OnDuel = w.openDuel
	w.history = historyview.New(w.desk())
	w.history.OnOpen, w.history.OnRematch, w.history.OnDeleted = w.openDuel, w.rematch, w.forget
	w.restoreLook()
	w.resume()
	return w
}

func (w *Window) desk() recordview.Desk {
	return recordview.Desk{Host: w.host, Campaign: w.campaign, OnLeave: w.openLobby, OnPlayers: w.openPlayers, OnStaged: w.stagePlayers}
}

func (w *Window) goTo(to place) {
	var stops []kit.Object
	for _, stop := range []place{duelPlace, rosterPlace, historyPlace} {
		label, fill := kit.Line(string(stop)).In(kit.Muted).Aligned(fyne.TextAlignCenter), kit.Clear
		if stop == to {
			label.Bold().In(kit.Gold)
			fill = kit.Raised
		}
		stops = append(stops, kit.NewTile(fill, kit.Pad(2, 11, label), func() { w.goTo(stop) }))
	}
	kit.Fill(w.rail, stops...)
	w.current = map[place]screen{duelPlace: w.duel, rosterPlace: w.roster, historyPlace: w.history}[to]
	w.host.MoveOn()
	w.host.Window.Canvas().Unfocus()
	kit.Fill(w.page, kit.Grow(w.current.Object()))
	w.current.Show()
}

// Drop previews the casters in files that were dropped on the window.
func (w *Window) Drop(_ fyne.Position, files []fyne.URI) {
	var paths []string
	for _, file := range files {
		paths = append(paths, file.Path())
	}
	w.host.MakeWayForDrop()
	switch {
	case w.host.InDialog():
		w.host.Tell("Close the dialog, then drop the file again.")
	case len(paths) > 0:
		w.goTo(rosterPlace)
		w.host.Failed(w.roster.ImportFiles(paths...))
	}
}
