package recap

import (
	"strconv"

	"spellduel/engine/view"
)

// Document is a recap in no particular format. All its text is plain.
type Document struct {
	Title    string
	Sections []Section
}

// Section is a heading and what follows it, in the order of these fields. Any may be blank.
type Section struct {
	Heading string
	// Lead is the one sentence to read, if only one is read.
	Lead  string
	Text  string
	Quote string
	Items []Item
	// Table starts with its header. The first column is names, and the rest are figures.
	Table [][]string
}

// Item is one entry of a list.
type Item struct {
	Label, Text string
	Strong      bool
	// Aside is the arithmetic, or the reason.
	Aside string
}

// compose tells the story first, and the arithmetic last.
func compose(duel view.Duel) Document {
	opening := Section{Text: duel.System.Title() + ", " + duel.System.Game() + "."}
	if duel.Audience == view.GM {
		opening.Text += " The GM's copy: it shows what players have not seen."
	}
	sections := []Section{
		opening,
		{Heading: "The duelists", Items: duelists(duel.Board())},
		{Heading: "The terms", Quote: duel.Oath, Items: terms(duel.Terms)},
		outcome(duel),
	}
	if table := chart(duel.Chart); table != nil {
		sections = append(sections, Section{Heading: duel.Chart.Title, Table: table})
	}
	for _, chapter := range duel.Chapters {
		sections = append(sections, Section{Heading: chapter.Title, Quote: chapter.Narration, Items: items(chapter.Lines)})
	}
	return Document{Title: duel.Title, Sections: sections}
}

func duelists(board []view.Duelist) []Item {
	var list []Item
	for _, d := range board {
		list = append(list, Item{Label: d.Name, Text: d.About, Aside: d.Side})
	}
	return list
}

func terms(facts []view.Fact) []Item {
	var list []Item
	for _, fact := range facts {
		list = append(list, Item{Label: fact.Label, Text: fact.Text, Aside: fact.Aside})
	}
	return list
}

func outcome(duel view.Duel) Section {
	section := Section{Heading: "Where it stands", Lead: duel.Result, Text: duel.Stake, Items: items(duel.Price)}
	if duel.Over {
		section.Heading = "The outcome"
	}
	return section
}

func items(lines []view.Line) []Item {
	var list []Item
	for _, line := range lines {
		list = append(list, Item{Text: line.Text, Strong: line.Tone == view.Grave, Aside: line.Detail})
	}
	return list
}

// chart has a row for each round, since a long duel outgrows a page's width. It is nil until a round is played.
func chart(chart view.Chart) [][]string {
	header, points := []string{"Round"}, 0
	for _, series := range chart.Series {
		header, points = append(header, series.Name), max(points, len(series.Values))
	}
	if points < 2 {
		return nil
	}
	table := [][]string{header}
	for round := range points {
		row := []string{strconv.Itoa(round)}
		for _, series := range chart.Series {
			cell := "out"
			if round < len(series.Values) {
				cell = strconv.Itoa(series.Values[round])
			}
			row = append(row, cell)
		}
		table = append(table, row)
	}
	table[1][0] = "Start"
	return table
}
