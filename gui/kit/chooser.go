package kit

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
)

// ChooseFile lets the GM browse for a file to read, starting in a folder.
func (h *Host) ChooseFile(folder string, chosen func(path string)) {
	h.browse(folder, dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if !h.Failed(err) && file != nil && !h.Failed(file.Close()) {
			chosen(file.URI().Path())
		}
	}, h.Window))
}

func (h *Host) browse(folder string, chooser *dialog.FileDialog) {
	if start, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil && filepath.IsAbs(folder) {
		chooser.SetLocation(start)
	}
	h.closeChooser = chooser.Hide
	chooser.SetOnClosed(func() { h.closeChooser = nil })
	chooser.Resize(fyne.NewSize(800, 520))
	chooser.Show()
}

// MakeWayForDrop closes a dialog that is only asking for a file. Any other may hold typing, and stays.
func (h *Host) MakeWayForDrop() {
	if len(h.dialogs) == 1 && h.dialogs[0].AsksForFile {
		if h.closeChooser != nil {
			h.closeChooser()
		}
		h.dialogs[0].Close()
	}
}
