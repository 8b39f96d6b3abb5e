package handout

import (
	"spellduel/data/paper"
	"spellduel/engine/view"
)

const (
	slipWidth  = paper.PageWidth / 2
	slipHeight = paper.PageHeight / 2
	// slipMargin keeps a slip's words clear of both the scissors and the printer's edge.
	slipMargin = 9.0
)

// Slips is a page of four declaration slips, to cut apart.
func Slips(actions []view.Action) (Handout, error) {
	const title = "Declaration slips"
	p := paper.New(title)
	p.Page()
	for _, y := range []float64{0, slipHeight} {
		for _, x := range []float64{0, slipWidth} {
			slip(p, x+slipMargin, y+slipMargin, slipWidth-2*slipMargin, actions)
		}
	}
	cut := paper.Pen{Ink: paper.Grey, Width: 0.2, Dashes: []float64{2, 1.5}}
	p.Rule(0, slipHeight, paper.PageWidth, cut)
	p.Line(cut, paper.Pt(slipWidth, 0), paper.Pt(slipWidth, paper.PageHeight))
	return Handout{Title: title}.finish(p, "")
}

func slip(p *paper.Paper, x, y, width float64, actions []view.Action) {
	const name, box, step = 18.0, 12.0, 16.6
	small := paper.Style{Size: 7}
	prompt := paper.Style{Face: paper.Italic, Size: 6.5, Ink: paper.Grey}
	blank := func(x, y, width float64, caption string) {
		p.Put(x, y-0.6, width, caption, prompt)
		p.Rule(x, y+7, width-2, paper.Blank)
	}
	blank(x, y, width-42, "Duelist")
	blank(x+width-42, y, 21, "Round")
	blank(x+width-21, y, 23, "Pool")
	y += 11
	for _, action := range actions {
		p.Put(x, y+2, name, action.Name, paper.Style{Face: paper.Bold, Size: 11, Ink: paper.Wine})
		room := (width - name - box) / float64(len(action.Blanks))
		for i, caption := range action.Blanks {
			blank(x+name+float64(i)*room, y, room, caption)
		}
		p.Outline(paper.Box(x+width-box, y, box, 7), paper.Blank)
		p.Put(x+width-box+0.6, y+0.1, box, "points", prompt)
		p.Block(x, y+7.8, width, action.Cost, small, 2)
		y += step
	}
	p.Rule(x, y-0.5, width, paper.Hairline)
	p.Outline(paper.Box(x, y+4, 3.5, 3.5), paper.Blank)
	p.Put(x+5, y+3.4, name, "I yield", bodyStyle)
	p.Put(x+name, y+1.4, width-name-box-2, "Points spent", paper.Style{Face: paper.Bold, Size: 10, Align: paper.Right})
	p.Put(x+name, y+5.8, width-name-box-2, "at most your pool plus Replete", small.At(paper.Right))
	p.Outline(paper.Box(x+width-box, y+2, box, 7), paper.Pen{Width: 0.5})
}
