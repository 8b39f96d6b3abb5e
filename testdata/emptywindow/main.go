// Command emptywindow is what the launch benchmark measures the app against. With an argument it shows that word, and so loads a font.
package main

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.NewWithID("app.spellduel.empty").NewWindow("Empty")
	if len(os.Args) > 1 {
		window.SetContent(widget.NewLabel(os.Args[1]))
	}
	window.Resize(fyne.NewSize(1280, 700))
	window.ShowAndRun()
}
