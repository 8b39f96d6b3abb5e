package recap

import (
	"fmt"
	"strings"
	"unicode/utf16"
)

// chatLimit is the longest message that chat programs take, in UTF-16 units.
const chatLimit = 2000

// partRoom leaves space for a part's number.
const partRoom = chatLimit - len("(99999/99999)\n")

// chat is plain text but for bold headings. It is escaped, since chat programs read Markdown.
var chat = markup{
	escape:   escape,
	headings: []marks{bold, bold, bold, bold},
	strong:   bold, aside: plainText.aside, quoted: markdown.quoted, betweenQuoted: "\n", bullet: plainText.bullet, belowCaption: plainText.belowCaption,
}

var bold = marks{"**", "**"}

// Chat is the document as messages, numbered if there are several. A part ends between two sections, or else at a line's end.
func Chat(document Document) []string {
	parts := packed(chat.sections(document), "\n\n", func(section string) []string {
		return packed(strings.Split(section, "\n"), "\n", func(line string) []string {
			return packed(strings.Split(line, " "), " ", cut)
		})
	})
	for i := range parts {
		if len(parts) > 1 {
			parts[i] = fmt.Sprintf("(%d/%d)\n%s", i+1, len(parts), parts[i])
		}
	}
	return parts
}

// packed fills parts with pieces in order, and splits only a piece that no part could hold.
func packed(pieces []string, between string, split func(string) []string) (parts []string) {
	for _, piece := range pieces {
		switch last := len(parts) - 1; {
		case units(piece) > partRoom:
			parts = append(parts, split(piece)...)
		case last >= 0 && units(parts[last]+between+piece) <= partRoom:
			parts[last] += between + piece
		default:
			parts = append(parts, piece)
		}
	}
	return parts
}

// cut parts a word between characters, and never a backslash from what it escapes.
func cut(word string) (parts []string) {
	start, length, escaped := 0, 0, false
	for i, r := range word {
		if !escaped && length+3 > partRoom {
			parts, start, length = append(parts, word[start:i]), i, 0
		}
		length, escaped = length+utf16.RuneLen(r), r == '\\' && !escaped
	}
	return append(parts, word[start:])
}

func units(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}
