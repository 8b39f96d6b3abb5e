package recordview

import (
	"fyne.io/fyne/v2"

	"spellduel/data/campaign"
	"spellduel/data/recap"
	"spellduel/engine/view"
	"spellduel/gui/kit"
)

// Share previews a duel's summary, to copy or to save. It starts on the players' version.
func Share(desk Desk, ids ...campaign.DuelID) {
	word := func(audience view.Audience) view.Duel {
		duel, err := desk.Campaign.View(ids[0], audience)
		desk.Failed(err)
		return duel
	}
	var content []byte
	preview := kit.Label("").Lines(300).Sized(kit.Small)
	destination := kit.NewDestination(desk.Host, func(path string, content []byte) error { return recap.Save(path, content, desk.Campaign.Path()) })
	dialog := &kit.Dialog{Title: "Share a summary", Confirm: "Save", Width: 760, Height: 560}
	render := func(audience view.Audience) {
		duel := word(audience)
		var err error
		content, err = recap.Render(duel, recap.Markdown)
		preview.Set(string(content))
		destination.Name(recap.FileName(duel, recap.Markdown))
		dialog.Complain(err)
	}
	audiences := map[view.Audience]string{view.Players: "For players", view.GM: "For the GM"}
	audience := kit.NewChoice([]view.Audience{view.Players, view.GM}, func(a view.Audience) string { return audiences[a] }, view.Players, render)
	dialog.Content = kit.Column(
		kit.Row(audience, kit.Grow(kit.Hint("The players' summary leaves out every secret. The GM's has them all."))),
		kit.Grow(kit.Inset(kit.Sunken, kit.Scroll(preview))), destination.Container)
	dialog.Others = []kit.Object{kit.NewButton("Copy", func() {
		fyne.CurrentApp().Clipboard().SetContent(string(content))
		dialog.Close()
		desk.Tell("The summary is on the clipboard, as Markdown.")
	})}
	dialog.OnConfirm = func() error { return destination.Save(content) }
	desk.Open(dialog)
	render(view.Players)
}
