package labview

import (
	"path/filepath"
	"strings"

	"spellduel/data/recap"
	"spellduel/gui/kit"
	"spellduel/roster/lab"
)

var formatWords = map[lab.Format]string{lab.Markdown: "Markdown, to read or post", lab.CSV: "CSV, for a spreadsheet", lab.JSON: "JSON, for a script"}

// Share saves the last report as a file.
func (s *Screen) Share() {
	if s.report == nil {
		s.host.Tell("Run a trial first, to have a report to export.")
		return
	}
	report := *s.report
	destination := kit.NewDestination(s.host, func(path string, content []byte) error { return recap.Save(path, content, s.campaign.Path()) })
	destination.Name("Playtest.md")
	format := kit.NewChoice(lab.Formats(), func(f lab.Format) string { return formatWords[f] }, lab.Markdown, func(f lab.Format) { destination.End(string(f)) })
	s.host.Open(&kit.Dialog{
		Title: "Export the report", Confirm: "Save", Width: 720,
		Content: kit.Column(kit.Captioned("Format", format), destination.Container),
		OnConfirm: func() error {
			path, err := destination.Path()
			if err != nil {
				return err
			}
			if typed := lab.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))); formatWords[typed] != "" {
				format.Put(typed)
			}
			content, err := report.Export(format.Value())
			if err != nil {
				return err
			}
			return destination.Save(content)
		},
	})
}
