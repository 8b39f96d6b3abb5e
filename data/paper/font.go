package paper

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// Face is one cut of the font.
type Face int

const (
	Regular Face = iota
	Bold
	Italic
	SmallCaps
)

var faces = map[Face]struct {
	name string
	ttf  []byte
}{
	Regular: {"regular", goregular.TTF}, Bold: {"bold", gobold.TTF}, Italic: {"italic", goitalic.TTF}, SmallCaps: {"smallcaps", gosmallcaps.TTF},
}

// Align is where in its room a line stands, as the share of the spare room that is to its left.
type Align float64

const (
	Middle Align = 0.5
	Right  Align = 1
)

// Style is how text is set. Size is in points.
type Style struct {
	Face  Face
	Size  float64
	Ink   Ink
	Align Align
}

// At is the style, aligned otherwise.
func (s Style) At(align Align) Style {
	s.Align = align
	return s
}

// use embeds a face when it is first needed; fpdf ignores a second request.
func (p *Paper) use(style Style) {
	face := faces[style.Face]
	p.pdf.AddUTF8FontFromBytes(face.name, "", face.ttf)
	p.pdf.SetFont(face.name, "", style.Size*p.scale)
}

// placeholder is printed for a character that the font lacks.
const placeholder = '□'

// glyphs speaks for every face, since they all have the same characters.
var glyphs = sync.OnceValue(func() *sfnt.Font {
	font, err := sfnt.Parse(goregular.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return font
})

// printable is text in characters that the font has. It notes those that it had to replace.
func (p *Paper) printable(text string) string {
	var buffer sfnt.Buffer
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r >= ' ' && r <= '~':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		if glyph, err := glyphs().GlyphIndex(&buffer, r); err == nil && glyph != 0 {
			return r
		}
		if !slices.Contains(p.lacking, r) {
			p.lacking = append(p.lacking, r)
		}
		return placeholder
	}, norm.NFC.String(text))
}

// basicPlane replaces the characters, such as emoji, that fpdf cannot encode at all.
func basicPlane(text string) string {
	return strings.Map(func(r rune) rune {
		if r > 0xFFFF {
			return placeholder
		}
		return r
	}, text)
}
