package rosterview

import (
	"fmt"

	"spellduel/data/duelfile"
	"spellduel/data/rosterfile"
	"spellduel/gui/kit"
	"spellduel/roster/statblock"
)

// Import asks for a file of casters.
func (s *Screen) Import() {
	s.host.AskForFile(kit.FileQuestion{
		Title: "Import casters", Confirm: "Preview",
		Hint: "A roster as TOML, a spreadsheet saved as CSV, or stat blocks as text. You can also drop files on the window.",
		Read: func(path string) error {
			if duelfile.Is(path) {
				s.OnDuelFile(path)
				return nil
			}
			return s.ImportFiles(path)
		},
	})
}

// ImportFiles previews what some files would bring. Stat blocks alone go where pasted ones do, to be mended.
func (s *Screen) ImportFiles(paths ...string) error {
	files, err := rosterfile.Open(paths...)
	if err != nil {
		return fileError(err)
	}
	if len(files) == 1 && files[0].Format == rosterfile.Text {
		if _, err := statblock.Read(files[0].Text); err == nil {
			s.PasteText(files[0].Text)
			return nil
		}
	}
	arrivals, err := rosterfile.Read(files)
	if err != nil {
		return fileError(err)
	}
	if err := arrivals.Meet(s.campaign); err != nil {
		return err
	}
	s.preview(arrivals)
	return nil
}

// fileError leads with words, since a sentence's capital would misspell the path that the error starts with.
func fileError(err error) error { return fmt.Errorf("nothing was imported. In %w", err) }
