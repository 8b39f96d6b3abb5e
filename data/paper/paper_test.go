package paper_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spellduel/data/paper"
	"spellduel/data/paper/papertest"
	"spellduel/engine/seeded"
)

var plain = paper.Style{Size: 10}

func finished(t rapid.TB, p *paper.Paper) paper.Print {
	printed, err := p.Finish("")
	if err != nil {
		t.Fatal(err)
	}
	return printed
}

func saying(t rapid.TB, text string, face paper.Face) paper.Print {
	p := paper.New(text)
	p.Page()
	p.Write(text, paper.Style{Face: face, Size: 10})
	return finished(t, p)
}

func TestNamesStayTextInEveryFace(t *testing.T) {
	const names = `<script> [b] *x* @everyone Màiri Жрец Ωμέγα (a\b) Tj {nb} −2`
	for _, face := range []paper.Face{paper.Regular, paper.Bold, paper.Italic, paper.SmallCaps} {
		printed := saying(t, names, face)
		papertest.Holds(t, printed.Content, names+" "+names)
		if printed.Lacking != nil {
			t.Errorf("lacks %q", printed.Lacking)
		}
	}
}

func TestWhatTheFontLacksIsABoxAndIsReported(t *testing.T) {
	printed := saying(t, "Ma\u0300iri\t龍🐉\ufe0f龍\x00", paper.Regular)
	papertest.Holds(t, printed.Content, "Màiri □□□")
	if string(printed.Lacking) != "龍🐉" {
		t.Errorf("lacks %q", printed.Lacking)
	}
}

func TestNoTextBreaksAPDF(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) })).Draw(t, "text")
		papertest.Holds(t, saying(t, text+" end", paper.Regular).Content, "end")
	})
}

func TestWrappingLosesNothingAndKeepsToItsWidth(t *testing.T) {
	p := paper.New("")
	seeded.Check(t, func(t *rapid.T) {
		text, width := rapid.StringOfN(rapid.RuneFrom([]rune("WWiiЖé \n")), 0, 300, -1).Draw(t, "text"), rapid.Float64Range(5, 100).Draw(t, "width")
		lines := p.Wrap(text, width, plain)
		for _, line := range lines {
			if p.Measure(line, plain) > width+0.01 {
				t.Fatalf("%q is wider than %v", line, width)
			}
		}
		if got, want := strings.Join(strings.Fields(strings.Join(lines, "")), ""), strings.Join(strings.Fields(text), ""); got != want {
			t.Fatalf("wrapped to %q", lines)
		}
	})
}

func TestTypeShrinksToKeepOnePageButOnlySoFar(t *testing.T) {
	for lines, pages := range map[int]int{60: 1, 120: 3} {
		printed := finished(t, paper.Fit("", func(p *paper.Paper) {
			p.Page()
			p.Write(strings.Repeat("line\n", lines), plain)
		}))
		if said := strings.Count(papertest.Words(t, printed.Content), "line"); printed.Pages != pages || said != lines {
			t.Errorf("%d lines: %d on %d pages, want %d pages", lines, said, printed.Pages, pages)
		}
	}
}
