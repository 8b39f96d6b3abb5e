// Package recap writes a duel's summary: a view becomes one neutral document,
// and each format writes that. It sees only the view, so it has no secret to leak.
package recap

import (
	"fmt"

	"spellduel/engine"
	"spellduel/engine/view"
)

// Format is a kind of file that a recap is written as. Its value is the file's extension.
type Format string

const Markdown Format = "md"

func (f *Format) UnmarshalText(text []byte) error {
	if engine.SameName(string(text), "markdown") {
		text = []byte(Markdown)
	}
	return engine.ParseWord(f, text, "format", Markdown)
}

// Render writes the summary of a duel.
func Render(duel view.Duel, format Format) ([]byte, error) {
	if format != Markdown {
		return nil, fmt.Errorf("a recap cannot be written as %q; the format is %s", format, Markdown)
	}
	return markdown(compose(duel)), nil
}
