package rosterview

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"spellduel/data/rosterfile"
	"spellduel/gui/kit"
	"spellduel/roster/statblock"
)

// Import asks for a file of casters.
func (s *Screen) Import() {
	path := kit.NewField("", "", nil).Named("File")
	browse := kit.NewButton("Browse…", func() {
		s.host.ChooseFile(filepath.Dir(typedPath(path.Text)), func(chosen string) {
			path.Put(chosen)
			s.host.Focus(path)
		})
	})
	s.host.Open(&kit.Dialog{
		Title: "Import casters", Confirm: "Preview", Width: 640, AsksForFile: true,
		Content: kit.Column(kit.Captioned("File", kit.Row(kit.Grow(path), browse)),
			kit.Hint("A roster as TOML, a spreadsheet saved as CSV, or stat blocks as text. You can also drop files on the window.")),
		OnConfirm: func() error {
			if typedPath(path.Text) == "" {
				return errors.New("name a file, or browse for one")
			}
			return s.ImportFiles(typedPath(path.Text))
		},
	})
}

// typedPath allows the quotes of Windows' "Copy as path", and a leading ~.
func typedPath(text string) string {
	path := strings.Trim(strings.TrimSpace(text), `"`)
	if rest, atHome := strings.CutPrefix(path, "~/"); atHome {
		return filepath.Join(xdg.Home, rest)
	}
	return path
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
