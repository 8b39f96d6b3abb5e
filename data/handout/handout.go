// Package handout draws what a GM prints for the table: a contract, a caster's sheet, declaration slips and the rules.
package handout

import "spellduel/data/paper"

// Handout is one of them, ready to save.
type Handout struct {
	paper.Print
	// Title says what it is, in words that its readers may see.
	Title string
	// ForGM marks one that shows what players may not know.
	ForGM bool
	// LeftOff says what did not fit, if anything.
	LeftOff string
}

var (
	titleStyle = paper.Style{Face: paper.SmallCaps, Size: 26, Ink: paper.Wine}
	bodyStyle  = paper.Style{Size: 10}
	labelStyle = paper.Style{Face: paper.SmallCaps, Size: 10, Ink: paper.Wine}
	noteStyle  = paper.Style{Size: 8, Ink: paper.Grey}
)

func (h Handout) finish(p *paper.Paper, foot string) (Handout, error) {
	var err error
	h.Print, err = p.Finish(foot)
	return h, err
}
