package gui

import (
	"fyne.io/fyne/v2"

	"spellduel/data/campaign"
	"spellduel/engine/dice"
	"spellduel/gui/kit"
)

// Run opens the window on a campaign file, and returns when it is closed.
func Run(app fyne.App, path string) {
	app.Settings().SetTheme(kit.Theme{})
	window := app.NewWindow("Spellduel")
	window.SetMaster()
	window.Resize(fyne.NewSize(1280, 700))
	c, err := campaign.Open(path)
	if err != nil {
		// A launch from the desktop has no console to say it on.
		window.SetContent(kit.Empty("The campaign will not open", kit.Sentence(err)+" Nothing in it was changed. Move it aside to start a new campaign, or put a copy in its place.", kit.NewButton("Quit", app.Quit)))
	} else {
		defer c.Close()
		New(window, c, dice.Fresh())
	}
	window.ShowAndRun()
}
