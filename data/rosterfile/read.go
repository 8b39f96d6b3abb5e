// Package rosterfile brings casters from files into a campaign, and writes them out again.
package rosterfile

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"spellduel/roster"
	"spellduel/roster/sheet"
	"spellduel/roster/statblock"
)

// Format is a kind of file that holds casters.
type Format string

const (
	TOML Format = "toml"
	CSV  Format = "csv"
	// Text is stat blocks, which are only read.
	Text Format = "txt"
)

// Write is a file of these casters, as CSV or else as TOML.
func Write(casters []roster.Caster, format Format) ([]byte, error) {
	if format == CSV {
		return sheet.WriteCSV(casters)
	}
	return sheet.WriteTOML(casters)
}

// File is a file's text, still to be understood.
type File struct {
	Path, Text string
	Format     Format
}

// Open fetches files, and tells the format of each.
func Open(paths ...string) ([]File, error) {
	files := make([]File, len(paths))
	for i, path := range paths {
		text, err := sheet.ReadText(path)
		if err == nil {
			err = checkPlain(text)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		text = unfenced(text)
		files[i] = File{path, text, formatOf(path, text)}
		if files[i].Format == Text && !utf8.ValidString(text) {
			return nil, fmt.Errorf("%s: this text is not UTF-8, so its accents and dashes cannot be read; save it as UTF-8", path)
		}
	}
	return files, nil
}

// unfenced takes off the ``` lines around text that was copied from a chat or a forum. Line numbers stay as they were.
func unfenced(text string) string {
	inside, closed := strings.CutSuffix(strings.TrimRight(text, " \n"), "\n```")
	if _, rest, _ := strings.Cut(inside, "\n"); closed && strings.HasPrefix(inside, "```") {
		return "\n" + rest
	}
	return text
}

var errEmpty = errors.New("there are no casters in it")

func checkPlain(text string) error {
	switch {
	case strings.TrimSpace(text) == "":
		return errEmpty
	case strings.HasPrefix(text, "%PDF"):
		return errors.New("this is a PDF; copy the stat blocks out of it, and paste them or save them as text")
	case strings.ContainsRune(text, 0):
		return errors.New(`this is not UTF-8 text; save a workbook as "CSV UTF-8", and a document as plain text`)
	default:
		return nil
	}
}

// formatOf goes by the text where the name does not say: Notepad adds .txt, and so does a spreadsheet that saves with tabs.
func formatOf(path, text string) Format {
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case extension == ".toml":
		return TOML
	case extension == ".csv", extension == ".tsv":
		return CSV
	case sheet.CasterTables(text) > 0:
		return TOML
	case sheet.IsCSV(text):
		return CSV
	default:
		return Text
	}
}

// Read understands every file, or none. It touches no campaign.
func Read(files []File) (Import, error) {
	var arrivals Import
	for _, file := range files {
		readings, err := file.readings()
		switch {
		case err != nil:
		case len(readings) == 0:
			err = errEmpty
		case len(arrivals)+len(readings) > sheet.MaxCasters:
			err = sheet.ErrTooMany
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Path, err)
		}
		for _, reading := range readings {
			arrivals = append(arrivals, &Arrival{Reading: reading, Path: file.Path})
		}
	}
	return arrivals, nil
}

func (f File) readings() (readings []statblock.Reading, err error) {
	if f.Format == Text {
		readings, err = statblock.Read(f.Text)
		for i, reading := range readings {
			if err := reading.Caster.Check(); err != nil {
				return nil, fmt.Errorf("stat block %d: %w", i+1, err)
			}
		}
		return readings, err
	}
	read := sheet.ReadTOML
	if f.Format == CSV {
		read = sheet.ReadCSV
	}
	casters, err := read(f.Text)
	for _, caster := range casters {
		readings = append(readings, statblock.Reading{Caster: caster})
	}
	return readings, err
}
