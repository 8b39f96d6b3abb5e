package rosterview

import (
	"path/filepath"
	"strings"

	"spellduel/data/recap"
	"spellduel/data/rosterfile"
	"spellduel/engine"
	"spellduel/gui/kit"
	"spellduel/roster"
)

// byteOrderMark tells a spreadsheet that a file is UTF-8, where it would otherwise garble accents.
const byteOrderMark = "\ufeff"

// Export saves the roster, or the part of it that the list shows, as a file.
func (s *Screen) Export() {
	all, err := s.campaign.Casters()
	if s.host.Failed(err) {
		return
	}
	if len(all) == 0 {
		s.host.Tell("There are no casters to export yet.")
		return
	}
	var shown []roster.Caster
	for _, caster := range s.list.Items() {
		shown = append(shown, *caster)
	}
	groups := map[*[]roster.Caster]string{&all: "All " + engine.Count(len(all), "caster"), &shown: "The " + engine.Count(len(shown), "caster") + " shown"}
	who := kit.NewChoice([]*[]roster.Caster{&all, &shown}, func(group *[]roster.Caster) string { return groups[group] }, &all, nil)
	whom := kit.Captioned("Who", who)
	kit.ShowIf(len(shown) > 0 && len(shown) < len(all), whom)

	destination := kit.NewDestination(s.host, func(path string, content []byte) error { return recap.Save(path, content, s.campaign.Path()) })
	destination.Name("Casters.toml")
	formats := map[rosterfile.Format]string{rosterfile.TOML: "TOML, for a text editor", rosterfile.CSV: "CSV, for a spreadsheet"}
	format := kit.NewChoice([]rosterfile.Format{rosterfile.TOML, rosterfile.CSV}, func(f rosterfile.Format) string { return formats[f] }, rosterfile.TOML,
		func(f rosterfile.Format) {
			if path, err := destination.Path(); err == nil {
				destination.Name(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + "." + string(f))
			}
		})
	s.host.Open(&kit.Dialog{
		Title: "Export casters", Confirm: "Save", Width: 720,
		Content: kit.Column(kit.Columns(kit.Grow(kit.Captioned("Format", format)), kit.Grow(whom)), destination.Container,
			kit.Hint("The file holds each whole sheet, your notes included, so it is not for players.")),
		OnConfirm: func() error {
			path, err := destination.Path()
			if err != nil {
				return err
			}
			// An import goes by the file's ending, so a typed one wins.
			if typed := rosterfile.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))); formats[typed] != "" {
				format.Put(typed)
			}
			content, err := rosterfile.Write(*who.Value(), format.Value())
			if err != nil {
				return err
			}
			if format.Value() == rosterfile.CSV {
				content = append([]byte(byteOrderMark), content...)
			}
			return destination.Save(content)
		},
	})
}
