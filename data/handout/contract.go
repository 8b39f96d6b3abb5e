package handout

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"spellduel/data/paper"
	"spellduel/engine"
	"spellduel/engine/view"
)

// longTerm is the length, in bytes, from which a term that stands in the oath is not printed again.
const longTerm = 300

// Contract is a duel's terms, sealed, with a line for each duelist to sign.
func Contract(duel view.Duel) (Handout, error) {
	if duel.Audience != view.Players {
		return Handout{}, errors.New("a contract is drawn from the players' view of a duel")
	}
	if duel.Oath == "" {
		return Handout{}, errors.New("there is nothing to sign: a refused challenge or a quick exchange binds nobody")
	}
	heading := "Articles of Spellduel"
	if duel.System == engine.PF1 {
		heading = "Articles of the Duel"
	}
	title := "Contract: " + duel.Title
	p := paper.Fit(title, func(p *paper.Paper) {
		p.Left, p.Width, p.Top, p.Bottom = 30, paper.PageWidth-60, 27, paper.PageHeight-27
		p.Ornament = func() { border(p) }
		p.Page()
		p.Write(heading, paper.Style{Face: paper.SmallCaps, Size: 32, Ink: paper.Wine, Align: paper.Middle})
		flourish(p)
		p.Title(duel.Title, paper.Style{Face: paper.SmallCaps, Size: 18, Align: paper.Middle})
		p.Skip(6)
		p.Write(duel.Oath, paper.Style{Face: paper.Italic, Size: 13, Align: paper.Middle})
		flourish(p)
		articles(p, duel)
		signatures(p, duel.Board())
	})
	return Handout{Title: title}.finish(p, "")
}

func articles(p *paper.Paper, duel view.Duel) {
	const indent = 52
	for _, fact := range duel.Terms {
		if len(fact.Text) > longTerm && strings.Contains(duel.Oath, fact.Text) {
			fact.Text = "As sworn above"
		} else if fact.Unnamed { // to be written in at the table
			fact.Text = strings.Repeat("_", 32)
		}
		p.Row(paper.Cell{Width: indent - 5, Text: fact.Label, Style: paper.Style{Face: paper.SmallCaps, Size: 12, Ink: paper.Wine, Align: paper.Right}},
			paper.Cell{Indent: indent, Text: fact.Text, Style: paper.Style{Size: 12}})
		p.Row(paper.Cell{Indent: indent, Text: fact.Aside, Style: paper.Style{Face: paper.Italic, Size: 9, Ink: paper.Grey}})
		p.Skip(2.4)
	}
}

// signatures stand two abreast at the foot of the page, about the seal.
func signatures(p *paper.Paper, board []view.Duelist) {
	const step, radius, width, together = 19.0, 15.0, 55.0, 8
	bySeat := slices.SortedFunc(slices.Values(board), func(a, b view.Duelist) int { return cmp.Compare(a.Seat, b.Seat) })
	for signers := range slices.Chunk(bySeat, together) {
		lines := step * math.Ceil(float64(len(signers))/2)
		height := max(lines, 2*radius+10)
		p.Keep(height + 8)
		top := min(p.Bottom-height, p.Y+40)
		if len(bySeat) > together {
			top = p.Y + 8
		}
		p.Put(p.Left, top-7, p.Width, "To this we set our hands.", paper.Style{Face: paper.Italic, Size: 11, Align: paper.Middle})
		seal(p, paper.Pt(paper.Centre, top+height/2-2), radius)
		for i, d := range signers {
			x, y := p.Left+float64(i%2)*(p.Width-width), top+(height-lines)/2+float64(i/2)*step+10
			p.Rule(x, y, width, paper.Pen{Width: 0.25})
			p.Put(x, y+0.5, width, d.Name, paper.Style{Face: paper.SmallCaps, Size: 11, Align: paper.Middle})
			p.Put(x, y+5, width, d.Side, noteStyle.At(paper.Middle))
		}
		p.Y = top + height
	}
}
