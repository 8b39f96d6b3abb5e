package kit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sahilm/fuzzy"

	"spellduel/engine"
)

// Index finds things by a few typed letters of their names.
type Index[T any] struct {
	items  []T
	folded []string
}

// NewIndex folds each name once, so that a keystroke need not.
func NewIndex[T any](items []T, name func(T) string) Index[T] {
	index := Index[T]{items: items, folded: make([]string, len(items))}
	for i, item := range items {
		index.folded[i] = engine.Fold(name(item))
	}
	return index
}

// Containing lists, in their own order, the items whose names hold every typed word.
func (x Index[T]) Containing(typed string) []T {
	var found []T
	words := strings.Fields(engine.Fold(typed))
	for i, name := range x.folded {
		if holdsAll(name, words) {
			found = append(found, x.items[i])
		}
	}
	return found
}

func holdsAll(name string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(name, word) })
}

// Best lists the closest matches first: the whole name, its start, all the words in any order, and last its letters in order.
func (x Index[T]) Best(typed string, most int) []T {
	typed = engine.Fold(typed)
	if typed == "" {
		return x.items[:min(most, len(x.items))]
	}
	type match struct{ rank, index int }
	var matches []match
	words := strings.Fields(typed)
	for i, name := range x.folded {
		switch {
		case strings.HasPrefix(name, typed):
			matches = append(matches, match{len(name), i})
		case holdsAll(name, words):
			matches = append(matches, match{len(name) + engine.MaxText, i})
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(a.rank, b.rank) })
	if len(matches) == 0 && len(typed) < 40 {
		for _, loose := range fuzzy.Find(typed, x.folded) {
			matches = append(matches, match{index: loose.Index})
		}
	}
	var best []T
	for _, m := range matches[:min(most, len(matches))] {
		best = append(best, x.items[m.index])
	}
	return best
}
