package recap

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

func markdown(document Document) []byte {
	blocks := []string{"# " + escape(document.Title)}
	for _, s := range document.Sections {
		blocks = append(blocks, wrap("## ", s.Heading, ""), wrap("**", s.Lead, "**"), escape(s.Text),
			markdownQuote(s.Quote), markdownList(s.Items), markdownTable(s.Table))
	}
	blocks = slices.DeleteFunc(blocks, func(block string) bool { return block == "" })
	return []byte(strings.Join(blocks, "\n\n") + "\n")
}

// wrap puts marks around a text, unless it is blank.
func wrap(before, text, after string) string {
	if text = escape(text); text == "" {
		return ""
	}
	return before + text + after
}

// markdownQuote makes a paragraph of each line that the GM wrote.
func markdownQuote(text string) string {
	var paragraphs []string
	for line := range strings.Lines(text) {
		if quoted := wrap("> ", line, ""); quoted != "" {
			paragraphs = append(paragraphs, quoted)
		}
	}
	return strings.Join(paragraphs, "\n>\n")
}

func markdownList(items []Item) string {
	var lines []string
	for _, item := range items {
		label, text := wrap("**", item.Label, "**"), escape(item.Text)
		if item.Strong {
			text = wrap("**", item.Text, "**")
		}
		if label != "" && text != "" {
			label += ": "
		}
		lines = append(lines, "- "+label+text+wrap(" — *", item.Aside, "*"))
	}
	return strings.Join(lines, "\n")
}

// markdownTable pads its cells, since chat programs show a table as its source.
func markdownTable(table [][]string) string {
	if len(table) == 0 {
		return ""
	}
	lines := slices.Repeat([]string{"|"}, len(table))
	rule := "|"
	for column := range table[0] {
		width := 3
		for _, row := range table {
			width = max(width, utf8.RuneCountInString(escape(row[column])))
		}
		for i, row := range table {
			cell := escape(row[column])
			lines[i] += " " + strings.Repeat(" ", width-utf8.RuneCountInString(cell)) + cell + " |"
		}
		rule += " " + strings.Repeat("-", width-1) + ": |"
	}
	return strings.Join(slices.Insert(lines, 1, rule), "\n")
}

var (
	// inlineMark is what formats or links anywhere in a line. Other punctuation is left alone, to keep the source readable.
	inlineMark = regexp.MustCompile("[\\\\`*_\\[\\]<>|~#$]|&#?\\w+;|://")
	// blockMark is what starts a list or a rule at the start of a line.
	blockMark = regexp.MustCompile(`^(?:([-+])|(\d+)([.)](?: |$)))`)
	bareHost  = regexp.MustCompile(`(?i)(www)\.`)
)

// escape makes one line of Markdown that reads as exactly this text.
func escape(text string) string {
	text = inlineMark.ReplaceAllString(oneLine(text), `\$0`)
	text = blockMark.ReplaceAllString(text, `$2\$1$3`)
	text = bareHost.ReplaceAllString(text, `$1\.`)
	// Chat programs ping through a backslash, but not through a zero-width space.
	return strings.ReplaceAll(text, "@", "@\u200b")
}
