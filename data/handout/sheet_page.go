package handout

import (
	"maps"
	"slices"
	"strconv"

	"spellduel/data/paper"
	"spellduel/engine"
)

// sheetPage lays a sheet out. It never turns the page, and every word of the GM's passes through masked.
type sheetPage struct {
	*paper.Paper
	masked func(string) string
}

const (
	headingRoom = 18.0
	gutter      = 6.0
)

// draw says what it had to leave off.
func (p sheetPage) draw(s sheet) (leftOff []string) {
	p.Y += p.Block(p.Left, p.Y, p.Width, p.masked(s.calling), paper.Style{Face: paper.Italic, Size: 12}, 1) + 3
	for _, row := range s.figures {
		p.boxes(row)
	}
	left := map[string]int{}
	for _, fact := range s.facts {
		const indent = 28
		text := p.masked(fact.Text)
		if text == "" {
			continue
		}
		if lines := len(p.Wrap(text, p.Width-indent, bodyStyle)); float64(lines)*p.Height(bodyStyle) > (p.Bottom-p.Y)/4 {
			left["line"] += lines
			continue
		}
		p.Put(p.Left, p.Y, indent-2, p.masked(fact.Label), labelStyle)
		p.Row(paper.Cell{Indent: indent, Text: text, Style: bodyStyle})
		p.Skip(0.8)
	}
	lists := slices.DeleteFunc(s.lists, func(l list) bool { return len(l.entries) == 0 })
	step := p.lineFor(lists)
	for _, l := range lists {
		if missing := p.list(l, step); missing > 0 {
			left[l.noun] += missing
		}
	}
	p.grid(s.tally)
	p.ruled()
	for _, noun := range slices.Sorted(maps.Keys(left)) {
		leftOff = append(leftOff, engine.Count(left[noun], noun))
	}
	return leftOff
}

func (p sheetPage) boxes(row []figure) {
	const gap, height = 2.5, 17.0
	width := (p.Width+gap)/float64(len(row)) - gap
	for i, f := range row {
		x := p.Left + float64(i)*(width+gap)
		p.Fill(paper.Box(x, p.Y, width, 5), paper.Tint)
		p.Outline(paper.Box(x, p.Y, width, height), paper.Blank)
		p.Put(x, p.Y+0.2, width, f.label, labelStyle.At(paper.Middle))
		p.Put(x, p.Y+5.4, width, f.value, paper.Style{Face: paper.Bold, Size: 15, Align: paper.Middle})
		p.Put(x, p.Y+12.4, width, f.note, noteStyle.At(paper.Middle))
	}
	p.Skip(height + gap)
}

// lineFor is the height of a line at which the lists fit two abreast, within what can be read.
func (p sheetPage) lineFor(lists []list) float64 {
	const tightest, loosest, heading = 3.6, 5.6, 11.0
	rows := 1
	for _, l := range lists {
		rows += (len(l.entries) + 1) / 2
	}
	return min(loosest, max(tightest, (p.Bottom-p.Y-headingRoom-heading*float64(len(lists)))/float64(rows)))
}

// list says how many entries found no room.
func (p sheetPage) list(l list, step float64) (missing int) {
	if p.Y+headingRoom+4 > p.Bottom {
		return len(l.entries)
	}
	title := p.masked(l.title)
	p.Heading(p.Wrap(title, p.Width, paper.Style{Face: paper.SmallCaps, Size: 12})[0])
	rows := min((len(l.entries)+1)/2, int((p.Bottom-p.Y)/step))
	shown := l.entries[:min(len(l.entries), 2*rows)]
	width, size := (p.Width-gutter)/2, min(9.5, 2.1*step)
	plain, small := paper.Style{Size: size}, paper.Style{Size: size - 1.5, Ink: paper.Grey, Align: paper.Right}
	for i, e := range shown {
		x, y := p.Left+float64(i/rows)*(width+gutter), p.Y+float64(i%rows)*step
		name, detail, room := p.masked(e.name), p.masked(e.detail), width-5
		nameWidth := min(p.Measure(name, plain), max(room/2, room-2-p.Measure(detail, small)))
		p.Put(x, y, 5, e.mark, paper.Style{Face: paper.Bold, Size: size, Ink: paper.Wine})
		p.Put(x+5, y, nameWidth, name, plain)
		p.Put(x+7+nameWidth, y+0.5, room-nameWidth-2, detail, small)
		p.Rule(x, y+step-0.2, width, paper.Pen{Ink: 0xE2E2E2, Width: 0.1})
	}
	p.Y += float64(rows) * step
	return len(l.entries) - len(shown)
}

// grid is for a pencil, where the page has room left.
func (p sheetPage) grid(rows []string) {
	const rounds, label, height = 12, 28.0, 7.5
	if p.Y+headingRoom+float64(len(rows))*height > p.Bottom {
		return
	}
	p.Heading("Round by round")
	width := (p.Width - label) / rounds
	for round := range rounds {
		x := p.Left + label + float64(round)*width
		p.Put(x, p.Y, width, strconv.Itoa(round+1), noteStyle.At(paper.Middle))
		for i := range rows {
			p.Outline(paper.Box(x, p.Y+4+float64(i)*height, width, height), paper.Hairline)
		}
	}
	for _, row := range rows {
		p.Put(p.Left, p.Y+5.4, label, row, labelStyle)
		p.Y += height
	}
	p.Skip(5)
}

// ruled gives the rest of the page to its owner.
func (p sheetPage) ruled() {
	const line = 8
	if p.Y+headingRoom+2*line > p.Bottom {
		return
	}
	p.Heading("Jottings")
	for y := p.Y + line - 2; y < p.Bottom; y += line {
		p.Rule(p.Left, y, p.Width, paper.Hairline)
	}
}
