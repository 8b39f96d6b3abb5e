package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"spellduel/gui/kit"
	"spellduel/gui/recordview"
)

// command is one entry of the menu; the zero value is a dividing line. Shortcuts live on menu items because a focused field swallows the canvas's.
type command struct {
	name     string
	shortcut fyne.Shortcut
	run      func()
}

type commandGroup struct {
	menu     string
	commands []command
}

func shortcut(modifier fyne.KeyModifier) func(fyne.KeyName) fyne.Shortcut {
	return func(key fyne.KeyName) fyne.Shortcut { return &desktop.CustomShortcut{KeyName: key, Modifier: modifier} }
}

// Ctrl+Alt is left alone: it is how many keyboards type their own letters.
var (
	bare      = shortcut(0)
	ctrl      = shortcut(fyne.KeyModifierShortcutDefault)
	ctrlShift = shortcut(fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift)
	alt       = shortcut(fyne.KeyModifierAlt)
)

func (a *App) menu(groups []commandGroup) *fyne.MainMenu {
	bar := fyne.NewMainMenu()
	for _, group := range groups {
		menu := fyne.NewMenu(group.menu)
		for _, c := range group.commands {
			menu.Items = append(menu.Items, &fyne.MenuItem{IsSeparator: c.run == nil, IsQuit: c.name == quit, Label: c.name, Shortcut: c.shortcut, Action: func() { a.perform(c) }})
			if keys, has := c.shortcut.(fyne.KeyboardShortcut); has && keys.Key() == fyne.KeyReturn {
				// Fyne takes the keypad's Enter for another key, and a menu item holds only one.
				a.host.AlsoOn(ctrl(fyne.KeyEnter), func() { a.perform(c) })
			}
		}
		bar.Items = append(bar.Items, menu)
	}
	return bar
}

// perform lets a field undo its own typing first, and keeps the screen's commands from firing under a dialog.
func (a *App) perform(c command) {
	defer kit.Guard()
	a.host.Settle()
	_, undo := c.shortcut.(*fyne.ShortcutUndo)
	switch field, typing := a.host.Window.Canvas().Focused().(kit.Editable); {
	case undo && typing && field.Base().Edited():
		field.Base().Revert()
	case !a.host.InDialog():
		c.run()
	case c.name == mainButton:
		a.host.Confirm()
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

// at runs a command of another screen, after going there.
func (w *Window) at(where place, run func()) func() {
	return func() {
		if w.current != w.screenAt(where) {
			w.goTo(where)
		}
		run()
	}
}

// controls is all that can be pressed on the screen now.
func (w *Window) controls() []kit.Control {
	controls := w.host.Controls(w.page)
	if table, playing := w.current.(*recordview.Table); playing {
		controls = append(controls, table.Controls()...)
	}
	return controls
}

// pressing is a command that presses a button of the screen, under any of its wordings.
func (w *Window) pressing(words ...string) func() {
	return func() {
		for _, control := range w.controls() {
			if slices.Contains(words, control.Words) {
				control.Press()
				return
			}
		}
		w.host.Tell("That command has nothing to act on here just now.")
	}
}
