// Package papertest reads back, for tests, the words of a PDF that package paper wrote.
package papertest

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"spellduel/data/paper"
)

var (
	pageStream = regexp.MustCompile(`/Contents \d+ 0 R>>\nendobj\n\d+ 0 obj\n<<[^>]*>>\nstream\n`)
	shownText  = regexp.MustCompile(`(?s)BT (\S+) (\S+) Td \(((?:\\.|[^\\)])*)\) Tj`)
	titleEntry = regexp.MustCompile(`(?s)/Title \(((?:\\.|[^\\)])*)\)`)
	unescape   = strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
)

// Words is the title in a PDF's metadata, then every line of its pages, with single spaces between.
// It fails the test if a line starts off the part of a page that printers reach.
func Words(t rapid.TB, content []byte) string {
	t.Helper()
	words := []string{decode(t, titleEntry.FindSubmatch(content)[1])}
	for _, at := range pageStream.FindAllIndex(content, -1) {
		stream, err := zlib.NewReader(bytes.NewReader(content[at[1]:]))
		must(t, err)
		page, err := io.ReadAll(stream)
		must(t, err)
		for _, shown := range shownText.FindAllSubmatch(page, -1) {
			line := decode(t, shown[3])
			if !within(shown[1], paper.PageWidth) || !within(shown[2], paper.PageHeight) {
				t.Fatalf("%q stands off the page, at %s, %s points", line, shown[1], shown[2])
			}
			words = append(words, line)
		}
	}
	return strings.Join(words, " ")
}

func within(points []byte, side float64) bool {
	const edge = 8
	figure, err := strconv.ParseFloat(string(points), 64)
	millimetres := figure * 25.4 / 72
	return err == nil && millimetres > edge && millimetres < side-edge
}

func decode(t rapid.TB, escaped []byte) string {
	text, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().String(unescape.Replace(string(escaped)))
	must(t, err)
	return text
}

func must(t rapid.TB, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

// Holds fails the test unless the PDF says each of the texts.
func Holds(t rapid.TB, content []byte, texts ...string) {
	t.Helper()
	words := Words(t, content)
	for _, text := range texts {
		if !strings.Contains(words, text) {
			t.Fatalf("the PDF does not say %q, but:\n%s", text, words)
		}
	}
}

// Omits fails the test if the PDF says any of the texts.
func Omits(t rapid.TB, content []byte, texts ...string) {
	t.Helper()
	words := Words(t, content)
	for _, text := range texts {
		if strings.Contains(words, text) {
			t.Fatalf("the PDF says %q:\n%s", text, words)
		}
	}
}

var date = regexp.MustCompile(`Date \(D:\d+\)`)

// Same reports whether two PDFs differ in nothing but when they were written.
func Same(a, b []byte) bool { return bytes.Equal(date.ReplaceAll(a, nil), date.ReplaceAll(b, nil)) }
