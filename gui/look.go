package gui

import (
	"fyne.io/fyne/v2"

	"spellduel/data/campaign"
	"spellduel/gui/kit"
)

// look is the theme that the GM last chose.
var look = campaign.Setting[kit.Theme]("look")

func (w *Window) restoreLook() {
	if theme, err := look.Get(w.campaign); !w.host.Failed(err) && theme != (kit.Theme{}) {
		fyne.CurrentApp().Settings().SetTheme(theme)
	}
}

func (w *Window) switchLook() {
	theme, err := look.Get(w.campaign)
	if theme.Light = !theme.Light; !w.host.Failed(err) {
		fyne.CurrentApp().Settings().SetTheme(theme)
		w.host.Stored(look.Set(w.campaign, theme))
	}
}
