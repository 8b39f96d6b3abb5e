package recordview

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"spellduel/gui/kit"
)

// copyForChat copies a summary that fits one message, and otherwise offers its parts.
func (s *sharing) copyForChat(parts []string) {
	if len(parts) == 1 {
		s.copied(parts[0], "one message for chat")
		return
	}
	list := newPreview()
	var rows []row
	for i, part := range parts {
		rows = append(rows, func() kit.Object {
			_, body, _ := strings.Cut(part, "\n")
			done := kit.Label("").In(kit.Good)
			var button *kit.Button
			button = kit.NewButton(fmt.Sprintf("Copy part %d", i+1), func() {
				fyne.CurrentApp().Clipboard().SetContent(part)
				done.Set("Copied")
				s.desk.Focus(button)
				s.desk.Window.Canvas().FocusNext()
			})
			return kit.Row(kit.Wide(130, button), kit.Wide(60, done), kit.Grow(kit.Hint(strings.Join(strings.Fields(readable.Replace(body)), " "))))
		})
	}
	list.show(rows)
	s.desk.Open(&kit.Dialog{
		Title: "Copy for chat", Width: 680, Height: min(520, 150+44*float32(len(parts))),
		Content: kit.Column(kit.Hint(fmt.Sprintf("It takes %d messages. Copy and paste each in turn. The story comes first, so you may stop early.", len(parts))), kit.Grow(list.scroll)),
	})
}

// readable takes a message's marks off, for a glimpse of it.
var readable = strings.NewReplacer(`\*`, "*", `\\`, `\`, `\`, "", "**", "", "\u200b", "")
