package recap

import (
	"strconv"
	"strings"
)

// marks stand before and after a text.
type marks struct{ before, after string }

func (m marks) around(text string) string {
	if text == "" {
		return ""
	}
	return m.before + text + m.after
}

// markup is a way to write a document as text.
type markup struct {
	// escape makes a text read as exactly itself.
	escape func(string) string
	// headings run from the title's down.
	headings                            []marks
	strong, soft, aside                 marks
	quote, quoted, list                 marks
	betweenQuoted, bullet, belowCaption string
	// table writes the chart. Without it, each duelist's figures are a line.
	table func([][]string) string
}

var plainText = markup{
	escape:   func(text string) string { return text },
	headings: []marks{{}, {"=== ", " ==="}, {"== ", " =="}, {"= ", " ="}},
	aside:    marks{" — ", ""}, quoted: marks{"  ", ""}, betweenQuoted: "\n", bullet: "• ", belowCaption: ":\n",
}

var bbcode = markup{
	// Forums agree on no escape, but none reads a tag or a mention through a zero-width space.
	escape:   strings.NewReplacer("[", "[\u200b", "<", "<\u200b", "@", "@\u200b").Replace,
	headings: []marks{{"[b][u]", "[/u][/b]"}, {"[b][u]", "[/u][/b]"}, {"[b]", "[/b]"}, {"[b]", "[/b]"}},
	strong:   marks{"[b]", "[/b]"}, soft: marks{"[i]", "[/i]"}, aside: marks{" — [i]", "[/i]"},
	quote: marks{"[quote]", "[/quote]"}, list: marks{"[list]\n", "\n[/list]"}, betweenQuoted: "\n", bullet: "[*]", belowCaption: "\n",
}

func (m markup) write(document Document) []byte {
	return []byte(strings.Join(m.sections(document), "\n\n") + "\n")
}

// sections keeps a heading that has nothing of its own with what follows it.
func (m markup) sections(document Document) (sections []string) {
	blocks := []string{m.marked(m.headings[0], document.Title), m.marked(m.soft, document.Byline)}
	depth := map[Rank]int{Part: 1, Round: 2}
	for _, s := range document.Sections {
		if s.Rank == Duel {
			depth = map[Rank]int{Duel: 1, Part: 2, Round: 3}
		}
		blocks = append(blocks, m.marked(m.headings[depth[s.Rank]], s.Heading), m.marked(m.soft, s.Byline), m.marked(m.strong, s.Lead))
		headed := len(filled(blocks))
		blocks = append(blocks, each(s.Paragraphs, m.escape)...)
		quoted := each(s.Quote, func(text string) string { return m.marked(m.quoted, text) })
		blocks = append(blocks, m.quote.around(strings.Join(quoted, m.betweenQuoted)), m.chart(s.Chart))
		for _, list := range s.Lists {
			blocks = append(blocks, joined(m.belowCaption, m.marked(m.soft, list.Caption), m.items(list.Items)))
		}
		if len(filled(blocks)) > headed {
			sections, blocks = append(sections, joined("\n\n", blocks...)), nil
		}
	}
	return filled(append(sections, joined("\n\n", blocks...)))
}

func (m markup) marked(with marks, text string) string { return with.around(m.escape(text)) }

func (m markup) items(items []Item) string {
	return m.list.around(strings.Join(each(items, func(item Item) string {
		text := m.escape(item.Text)
		if item.Strong {
			text = m.strong.around(text)
		}
		return m.bullet + joined(": ", m.marked(m.strong, item.Label), text) + m.marked(m.aside, item.Aside)
	}), "\n"))
}

func (m markup) chart(chart Chart) string {
	if m.table != nil {
		return m.table(chart.table())
	}
	return m.items(each(chart, func(s Series) Item {
		return Item{Label: s.Name, Text: strings.Join(each(s.Values, strconv.Itoa), " → ")}
	}))
}
