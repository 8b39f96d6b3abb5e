package view

import (
	"regexp"
	"slices"
	"strings"

	"spellduel/engine"
)

// aliases keeps real names out of the GM's free text. The longest name comes first.
type aliases []alias

type alias struct {
	// words are a name's, folded.
	words []string
	// said replaces them. It is blank for a name that players know, which must stay whole.
	said string
}

// wordPattern takes other scripts a character at a time, since many put no space between words.
var wordPattern = regexp.MustCompile(`[\p{Latin}\p{Greek}\p{Cyrillic}\p{M}]+|\d+|[^\s\p{Z}]`)

func foldedWords(text string) []string {
	words := wordPattern.FindAllString(text, -1)
	for i, word := range words {
		words[i] = engine.Fold(word)
	}
	return words
}

// newAliases masks each name that is shown as another: whole, unnumbered, or by any one part of it.
func newAliases(names, shown []string) aliases {
	var whole, known, parts aliases
	public := foldedWords(strings.Join(shown, " "))
	for seat, name := range names {
		known = append(known, alias{words: foldedWords(shown[seat])})
		if shown[seat] == name {
			continue
		}
		whole = append(whole, alias{foldedWords(name), shown[seat]})
		for _, part := range nameParts(name) {
			if words := foldedWords(part); len(words) != 1 || !slices.Contains(public, words[0]) {
				parts = append(parts, alias{words, shown[seat]})
			}
		}
	}
	if whole == nil {
		return nil
	}
	all := slices.DeleteFunc(slices.Concat(whole, known, parts), func(a alias) bool { return len(a.words) == 0 })
	slices.SortStableFunc(all, func(a, b alias) int { return len(b.words) - len(a.words) })
	return all
}

// nameParts lists what a GM may call someone for short. An epithet, after "the" or "of", is too common a word to mask alone.
func nameParts(name string) []string {
	unnumbered := strings.TrimRight(name, " 0123456789")
	parts := []string{unnumbered}
	for i, word := range strings.FieldsFunc(unnumbered, func(r rune) bool { return strings.ContainsRune(` ,()"“”`, r) }) {
		switch folded := engine.Fold(word); {
		case i > 0 && (folded == "the" || folded == "of"):
			return parts
		case folded != "the" && folded != "and" && len(word) > 2:
			parts = append(parts, word)
		}
	}
	return parts
}

func (all aliases) replace(text string) string {
	if all == nil {
		return text
	}
	var out strings.Builder
	words, places, done := foldedWords(text), wordPattern.FindAllStringIndex(text, -1), 0
	for i := 0; i < len(words); i++ {
		found := slices.IndexFunc(all, func(a alias) bool { return slices.Equal(a.words, words[i:min(len(words), i+len(a.words))]) })
		if found < 0 {
			continue
		}
		start := places[i][0]
		i += len(all[found].words) - 1
		if said := all[found].said; said != "" {
			out.WriteString(text[done:start] + said)
			done = places[i][1]
		}
	}
	return out.String() + text[done:]
}

// Masker puts one caster's alias, if there is one, for the real name wherever that stands in a text.
func Masker(name string, mask engine.Mask) func(string) string {
	return newTeller(Players, []string{name}, engine.Masks{name: mask}).masked
}

// DuelMasker does the same for everyone in a duel.
func DuelMasker(summary engine.Summary, masks engine.Masks) func(string) string {
	var names []string
	for _, d := range summary.Duelists {
		names = append(names, d.Name)
	}
	return newTeller(Players, names, masks).masked
}
