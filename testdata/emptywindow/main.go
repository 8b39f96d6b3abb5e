// Command emptywindow is what the launch benchmark measures the app against.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	window := app.NewWithID("app.spellduel.empty").NewWindow("Empty")
	window.Resize(fyne.NewSize(1280, 700))
	window.ShowAndRun()
}
