package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"spellduel/gui/kit"
)

// command is one entry of the menu. Shortcuts live on menu items because a focused field swallows the canvas's.
type command struct {
	name     string
	shortcut fyne.Shortcut
	run      func()
}

type commandGroup struct {
	menu     string
	commands []command
}

func ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func ctrlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// commands is the one table of what the window can do.
func (w *Window) commands() []commandGroup {
	return []commandGroup{
		{"File", []command{
			{"New spellduel", ctrl(fyne.KeyN), w.newSpellduel},
			{"New spell parry duel", ctrl(fyne.KeyP), w.newParryDuel},
			{"New quick exchange", ctrlShift(fyne.KeyP), w.newExchange},
			{"New Pathfinder caster", ctrlShift(fyne.KeyM), func() {
				w.goTo(rosterPlace)
				w.roster.AddPathfinder()
			}},
			{"New C&C caster", ctrlShift(fyne.KeyN), func() {
				w.goTo(rosterPlace)
				w.roster.Add()
			}},
			{"Share a summary…", ctrl(fyne.KeyE), can(w, func(s interface{ Share() }) { s.Share() })},
			{"Load the sample campaign", nil, w.loadSample},
		}},
		{"Edit", []command{
			{"Undo", &fyne.ShortcutUndo{}, w.undo},
			{"Redo", &fyne.ShortcutRedo{}, can(w, func(s interface{ Redo() }) { s.Redo() })},
		}},
		{"Calendar", []command{
			{"Advance days…", ctrl(fyne.KeyD), w.openCalendar},
			{"Rest", ctrlShift(fyne.KeyD), w.rest},
		}},
		{"Roster", []command{
			{"Generate an NPC…", ctrl(fyne.KeyG), func() {
				w.goTo(rosterPlace)
				w.roster.Generate()
			}},
			{"Make a rival…", ctrlShift(fyne.KeyG), func() {
				w.goTo(rosterPlace)
				w.roster.MakeRival()
			}},
			{"Paste a stat block…", ctrl(fyne.KeyB), func() { w.goTo(rosterPlace); w.roster.Paste() }},
			{"Import casters…", ctrl(fyne.KeyI), func() {
				w.goTo(rosterPlace)
				w.roster.Import()
			}},
			{"Export casters…", nil, func() {
				w.goTo(rosterPlace)
				w.roster.Export()
			}},
		}},
		{"View", []command{
			{"Player view", ctrl(fyne.KeyT), w.openPlayers},
			{"Player view, full screen", ctrlShift(fyne.KeyT), w.fullScreenPlayers},
			{"Light or dark", ctrl(fyne.KeyL), w.switchLook},
		}},
		{"Go", []command{
			{"Duel", ctrl(fyne.Key1), func() { w.goTo(duelPlace) }},
			{"Roster", ctrl(fyne.Key2), func() { w.goTo(rosterPlace) }},
			{"History", ctrl(fyne.Key3), func() { w.goTo(historyPlace) }},
			{"Press the main button", ctrl(fyne.KeyReturn), can(w, func(s interface{ Advance() }) { s.Advance() })},
			{"Previous page", ctrl(fyne.KeyPageUp), can(w, func(s interface{ Turn(int) }) { s.Turn(-1) })},
			{"Next page", ctrl(fyne.KeyPageDown), can(w, func(s interface{ Turn(int) }) { s.Turn(1) })},
			{"Close the duel", ctrl(fyne.KeyW), w.openLobby},
		}},
	}
}

// undo is the notice's if one offers it, and otherwise the duel's on screen.
func (w *Window) undo() {
	if duel, has := w.current.(interface{ Undo() }); has && !w.host.Undos.Showing() {
		duel.Undo()
	} else {
		w.host.Undos.Undo()
	}
}

// can runs a command on the current screen, if that screen has it.
func can[Ability any](w *Window, run func(Ability)) func() {
	return func() {
		if able, ok := w.current.(Ability); ok {
			run(able)
		}
	}
}

func (w *Window) menu() *fyne.MainMenu {
	bar := fyne.NewMainMenu()
	for _, group := range w.commands() {
		menu := fyne.NewMenu(group.menu)
		for _, c := range group.commands {
			menu.Items = append(menu.Items, &fyne.MenuItem{Label: c.name, Shortcut: c.shortcut, Action: func() { w.perform(c) }})
		}
		bar.Items = append(bar.Items, menu)
	}
	return bar
}

// perform lets a field undo its own typing first, and keeps the screen's commands from firing under a dialog.
func (w *Window) perform(c command) {
	_, undo := c.shortcut.(*fyne.ShortcutUndo)
	if field, typing := w.host.Window.Canvas().Focused().(kit.Editable); undo && typing && field.Base().Edited() {
		field.Base().Revert()
	} else if !w.host.InDialog() {
		c.run()
	}
}
