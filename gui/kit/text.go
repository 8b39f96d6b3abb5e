package kit

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Text is plain text without padding. Unlike Fyne's label, it can wrap to a few lines and then stop.
type Text struct {
	widget.BaseWidget
	Value string
	color Color
	size  Size
	// points, if set, is a size that does not follow the theme.
	points float32
	style  fyne.TextStyle
	align  fyne.TextAlign
	// lines is the most that it wraps to; at 0 it is as wide as its words, which only the product's own may be.
	lines int
	// limit lets clipped text ask for its own width, up to this.
	limit float32
}

// Label is the product's own words, at their full width.
func Label(value string) *Text {
	t := &Text{Value: value, color: Ink, size: Normal}
	t.ExtendBaseWidget(t)
	return t
}

// Line is one line that ends in an ellipsis where room runs out.
func Line(value string) *Text { return Label(value).Lines(1) }

// Paragraph wraps.
func Paragraph(value string) *Text { return Label(value).Lines(60) }

// Hint is small and muted, and wraps to two lines.
func Hint(value string) *Text { return Label(value).Lines(2).Sized(Small).In(Muted) }

// Heading names a panel.
func Heading(value string) *Text { return Line(value).Sized(Small).Bold().In(Muted) }

// Lines sets the most lines that it wraps to.
func (t *Text) Lines(lines int) *Text { t.lines = lines; return t }

// UpTo makes it one line as wide as its words, but no wider than this.
func (t *Text) UpTo(width float32) *Text { t.lines, t.limit = 1, width; return t }

// In sets its colour.
func (t *Text) In(color Color) *Text { t.color = color; return t }

// Sized sets its size.
func (t *Text) Sized(size Size) *Text { t.size = size; return t }

// At sets its size in points, for the players' window, whose text follows the window's size.
func (t *Text) At(points float32) *Text { t.points = float32(int(points)); return t }

func (t *Text) textSize() float32 { return cmp.Or(t.points, theme.SizeForWidget(t.size, t)) }

// Bold makes it bold.
func (t *Text) Bold() *Text { t.style.Bold = true; return t }

// Italic makes it italic.
func (t *Text) Italic() *Text { t.style.Italic = true; return t }

// Aligned sets where in its room it stands.
func (t *Text) Aligned(align fyne.TextAlign) *Text { t.align = align; return t }

// Set changes its words.
func (t *Text) Set(value string) { t.Say(value, t.color) }

// Say changes its words and its colour.
func (t *Text) Say(value string, color Color) {
	if t.Value != value || t.color != color {
		t.Value, t.color = value, color
		t.Refresh()
	}
}

// Complain shows an error in place, or the usual words when there is none.
func (t *Text) Complain(err error, otherwise string) {
	if err != nil {
		t.Say(Sentence(err), Bad)
	} else {
		t.Say(otherwise, Muted)
	}
}

func (t *Text) measure(text string) fyne.Size {
	return fyne.MeasureText(text, t.textSize(), t.style)
}

// wrapped breaks the text into the rows that fit a width.
func (t *Text) wrapped(width float32) []string {
	rest := strings.NewReplacer("\r", "", "\t", " ").Replace(t.Value)
	var rows []string
	for {
		last := len(rows)+1 >= t.lines
		if last {
			rest = strings.ReplaceAll(rest, "\n", " ")
		}
		row, after, more := strings.Cut(rest, "\n")
		switch fit := t.fitting(row, width, ""); {
		case fit == len(row) && !more:
			return append(rows, row)
		case fit == len(row):
			rest = after
		case last:
			return append(rows, row[:t.fitting(row, width, "…")]+"…")
		default:
			if space := strings.LastIndexByte(row[:fit+1], ' '); space > 0 {
				fit = space
			}
			row, rest = row[:fit], strings.TrimLeft(rest[fit:], " ")
		}
		rows = append(rows, row)
	}
}

// fitting is how many bytes of a row fit before an ending: always at least one character.
func (t *Text) fitting(row string, width float32, ending string) int {
	if t.lines == 0 || width <= 0 {
		return len(row)
	}
	// No character is narrower than 2, so a long text is never measured whole.
	runes := []rune(row[:min(len(row), 2*int(width)+8)])
	if len(string(runes)) == len(row) && t.measure(row+ending).Width <= width+0.5 {
		return len(row)
	}
	count := sort.Search(len(runes), func(n int) bool { return t.measure(string(runes[:n+1])+ending).Width > width })
	return min(len(row), len(string(runes[:min(len(runes), max(1, count))])))
}

func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &textRenderer{text: t}
	r.Refresh()
	return r
}

type textRenderer struct {
	text  *Text
	rows  []fyne.CanvasObject
	width float32
	min   fyne.Size
}

func (r *textRenderer) Refresh() {
	t := r.text
	r.width = t.Size().Width
	rows, height := t.wrapped(r.width), t.measure("M").Height
	for len(r.rows) < len(rows) {
		r.rows = append(r.rows, &canvas.Text{})
	}
	r.rows = r.rows[:len(rows)]
	for i, words := range rows {
		row := r.rows[i].(*canvas.Text)
		row.Text, row.TextStyle, row.Alignment = words, t.style, t.align
		row.Color, row.TextSize = theme.ColorForWidget(t.color, t), t.textSize()
		row.Move(snapped(0, float32(i)*height))
		row.Resize(fyne.NewSize(r.width, height))
		row.Refresh()
	}
	r.min = fyne.NewSize(12, float32(len(rows))*height)
	switch {
	case t.lines == 0:
		r.min.Width = t.measure(rows[0]).Width
	case t.limit > 0:
		r.min.Width = t.measure(t.Value[:t.fitting(t.Value, t.limit, "")]).Width
		if len(t.Value) > t.fitting(t.Value, t.limit, "") {
			r.min.Width = t.limit
		}
	}
}

func (r *textRenderer) Layout(size fyne.Size) {
	if size.Width != r.width {
		r.Refresh()
	}
}

func (r *textRenderer) MinSize() fyne.Size           { return r.min }
func (r *textRenderer) Objects() []fyne.CanvasObject { return r.rows }
func (r *textRenderer) Destroy()                     {}

// Dotted runs short facts together, leaving out the blank ones.
func Dotted(facts ...string) string {
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}
