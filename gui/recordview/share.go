package recordview

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"spellduel/data/campaign"
	"spellduel/data/duelfile"
	"spellduel/data/recap"
	"spellduel/engine/view"
	"spellduel/gui/kit"
)

var formatNames = map[recap.Format]string{
	recap.HTML: "Web page", recap.PDF: "PDF", recap.Markdown: "Markdown", recap.BBCode: "BBCode", recap.Text: "Plain text", recap.DuelFile: "Duel file (GM)",
}

// sharing is the dialog that previews a recap, to copy or to save.
type sharing struct {
	desk        Desk
	ids         []campaign.DuelID
	dialog      *kit.Dialog
	audience    *kit.Choice[view.Audience]
	format      *kit.Choice[recap.Format]
	formats     []recap.Format
	secrets     *kit.Text
	preview     *preview
	warning     *kit.Text
	warningBar  kit.Object
	destination *kit.Destination
	chat        *kit.Button

	// These are what the choices come to.
	document recap.Document
	content  []byte
	failure  error
}

// Share offers the summary of one duel, or the chronicle of several. It starts on the players' version.
func Share(desk Desk, ids ...campaign.DuelID) {
	s := &sharing{desk: desk, ids: ids, formats: recap.Formats(), secrets: kit.Hint(""), preview: newPreview(), warning: kit.Label("").Lines(2)}
	s.dialog = &kit.Dialog{Title: "Share a summary", Confirm: "Save", Width: 820, Height: 620, OnConfirm: s.save}
	if len(ids) > 1 {
		s.dialog.Title, s.formats = "Share a chronicle", slices.DeleteFunc(s.formats, func(f recap.Format) bool { return f == recap.DuelFile })
	}
	audiences := map[view.Audience]string{view.Players: "For players", view.GM: "For the GM"}
	s.audience = kit.NewChoice([]view.Audience{view.Players, view.GM}, func(a view.Audience) string { return audiences[a] }, view.Players, func(view.Audience) { s.render() })
	s.format = kit.NewChoice(s.formats, func(f recap.Format) string { return formatNames[f] }, recap.HTML, s.reformat)
	s.destination = kit.NewDestination(desk.Host, func(path string, content []byte) error { return recap.Save(path, content, desk.Campaign.Path()) })
	s.warningBar = kit.Strip(kit.Warm, kit.Row(kit.Grow(s.warning), kit.NewButton("Use a web page", func() { s.format.SetSelected(formatNames[recap.HTML]) })))
	s.chat = kit.NewButton("Copy for chat", func() { s.copyForChat(recap.Chat(s.document)) })
	s.dialog.Others = []kit.Object{kit.NewButton("Copy", s.copy), s.chat}
	s.dialog.Content = kit.Column(kit.Row(s.audience, s.format, kit.Grow(s.secrets)),
		kit.Grow(kit.Inset(kit.Sunken, s.preview.scroll)), s.warningBar, s.destination.Container)
	desk.Open(s.dialog)
	s.render()
}

// reformat gives a duel file to the GM alone, and goes back to the players' version after it.
func (s *sharing) reformat(format recap.Format) {
	if format == recap.DuelFile {
		s.audience.Put(view.GM)
		s.audience.Disable()
	} else if s.audience.Disabled() {
		s.audience.Put(view.Players)
		s.audience.Enable()
	}
	s.render()
}

func (s *sharing) render() {
	was, format := s.document.Audience, s.format.Value()
	warning, err := s.write(format)
	s.failure = err

	// A name typed for the GM's copy may hold a secret, so it lasts only while the audience does.
	name := recap.FileName(s.document, format)
	if path, err := s.destination.Path(); err == nil && was == s.document.Audience {
		name = filepath.Base(path)
		if _, known := s.formatOf(name); known {
			name = strings.TrimSuffix(name, filepath.Ext(name))
		}
		name += "." + string(format)
	}
	s.destination.Name(name)

	switch {
	case format == recap.DuelFile:
		s.secrets.Say("For you only: it holds every sheet, real name and die. Import it to play the duel again.", kit.Gold)
	case s.audience.Value() == view.GM:
		s.secrets.Say("Your copy has every secret, and your notes.", kit.Gold)
	default:
		s.secrets.Say("The players' copy leaves out every secret.", kit.Muted)
	}
	if s.laidOut() {
		s.preview.show(documentRows(s.document))
	} else {
		s.preview.show(sourceRows(s.content))
	}
	s.warning.Set(warning)
	kit.ShowIf(warning != "", s.warningBar)
	s.chat.Allow(format != recap.DuelFile && err == nil)
	s.dialog.Complain(err)
}

func (s *sharing) write(format recap.Format) (warning string, err error) {
	s.document, s.content = recap.Document{}, nil
	duels := make([]view.Duel, len(s.ids))
	for i, id := range s.ids {
		if duels[i], err = s.desk.Campaign.View(id, s.audience.Value()); err != nil {
			return "", err
		}
	}
	if s.document = recap.Compose(duels...); format == recap.DuelFile {
		s.content, err = duelfile.Export(s.desk.Campaign, s.ids[0])
	} else {
		s.content, warning, err = recap.Render(s.document, format)
	}
	return warning, err
}

// laidOut is a format whose source nobody reads.
func (s *sharing) laidOut() bool {
	return s.format.Value() == recap.HTML || s.format.Value() == recap.PDF
}

func (s *sharing) formatOf(path string) (format recap.Format, known bool) {
	err := format.UnmarshalText([]byte(strings.TrimPrefix(filepath.Ext(path), ".")))
	return format, err == nil && slices.Contains(s.formats, format)
}

// save lets a typed ending choose the format, but never unseen where that would show secrets or lose characters.
func (s *sharing) save() error {
	path, err := s.destination.Path()
	if err != nil {
		return err
	}
	if typed, known := s.formatOf(path); known && typed != s.format.Value() {
		if typed == recap.DuelFile || s.format.Value() == recap.DuelFile {
			return errors.New("the name's ending is not this format's; change one or the other")
		}
		if s.format.SetSelected(formatNames[typed]); s.warningBar.Visible() {
			return errors.New("save again if the PDF will do as it is")
		}
	}
	if s.failure != nil {
		return s.failure
	}
	return s.destination.Save(s.content)
}

func (s *sharing) copy() {
	content, format, err := s.content, s.format.Value(), s.failure
	if s.laidOut() && err == nil {
		format = recap.Text
		content, _, err = recap.Render(s.document, format)
	}
	if s.dialog.Complain(err); err == nil {
		s.copied(string(content), formatNames[format])
	}
}

func (s *sharing) copied(text, as string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	s.dialog.Close()
	s.desk.Tell("The summary is on the clipboard: " + as + ".")
}
