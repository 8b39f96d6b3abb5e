package handout

import (
	"spellduel/data/paper"
	"spellduel/engine/view"
)

// Rules is a summary of the rules on one page.
func Rules(rules view.Rules) (Handout, error) {
	const indent = 33
	title := rules.Title + " in brief"
	p := paper.Fit(title, func(p *paper.Paper) {
		p.Page()
		p.Write(title, titleStyle)
		p.Write(rules.Lead, paper.Style{Face: paper.Italic, Size: 10.5})
		p.Skip(1.5)
		for _, topic := range rules.Topics {
			p.Skip(1)
			p.Rule(p.Left, p.Y, p.Width, paper.Hairline)
			p.Skip(1.6)
			p.Block(p.Left, p.Y, indent-2, topic.Title, labelStyle, 2)
			for _, line := range topic.Lines {
				p.Row(paper.Cell{Indent: indent, Text: line, Style: bodyStyle})
				p.Skip(0.7)
			}
		}
		p.Skip(3)
		p.Write(rules.Credit, noteStyle)
	})
	return Handout{Title: title}.finish(p, "")
}
