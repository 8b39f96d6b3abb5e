package view

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"spellduel/engine"
)

// teller knows what one audience may be told of each duelist.
type teller struct {
	audience Audience
	names    []string
	openness []engine.Openness
	// aliases maps each real name that must not be said to what is said instead.
	aliases map[string]string
	real    *regexp.Regexp
}

func newTeller(audience Audience, names []string, masks engine.Masks) teller {
	t := teller{audience: audience, names: slices.Clone(names), aliases: map[string]string{}}
	for seat, name := range names {
		mask := masks[name]
		if audience == GM {
			mask = engine.Mask{Openness: engine.Open}
		}
		t.openness = append(t.openness, cmp.Or(mask.Openness, engine.Hidden))
		if alias := strings.TrimSpace(mask.Alias); alias != "" {
			t.names[seat] = alias
		}
	}
	t.names = engine.Numbered(t.names)
	t.learnAliases(names)
	return t
}

// learnAliases prepares to mask real names in the GM's free text: whole, unnumbered, or by their first word.
func (t *teller) learnAliases(names []string) {
	for seat, name := range names {
		if t.names[seat] != name {
			t.aliases[strings.ToLower(name)] = t.names[seat]
		}
	}
	for seat, name := range names {
		first, _, _ := strings.Cut(name, " ")
		for _, short := range []string{strings.TrimRight(name, " 0123456789"), first} {
			key := strings.ToLower(short)
			public := slices.ContainsFunc(t.names, func(shown string) bool { return slices.Contains(strings.Fields(strings.ToLower(shown)), key) })
			if t.names[seat] != name && len(key) > 2 && key != "the" && !public && t.aliases[key] == "" {
				t.aliases[key] = t.names[seat]
			}
		}
	}
	var quoted []string
	for name := range t.aliases {
		quoted = append(quoted, regexp.QuoteMeta(strings.ToValidUTF8(name, "\uFFFD")))
	}
	if len(quoted) > 0 {
		t.real = regexp.MustCompile("(?i)" + strings.Join(quoted, "|"))
		t.real.Longest()
	}
}

// masked is the GM's own text with each aliased duelist's real name replaced.
func (t teller) masked(text string) string {
	if t.real == nil {
		return text
	}
	var out strings.Builder
	done := 0
	for _, at := range t.real.FindAllStringIndex(text, -1) {
		before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
		after, _ := utf8.DecodeRuneInString(text[at[1]:])
		if !unicode.IsLetter(before) && !unicode.IsLetter(after) {
			out.WriteString(text[done:at[0]] + t.aliases[strings.ToLower(text[at[0]:at[1]])])
			done = at[1]
		}
	}
	return out.String() + text[done:]
}

func (t teller) name(seat engine.Seat) string { return t.names[seat] }

func (t teller) named(seats []engine.Seat) []string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = t.names[seat]
	}
	return names
}

// open reports whether the audience sees the figures of all these duelists.
func (t teller) open(seats ...engine.Seat) bool {
	for _, seat := range seats {
		if seat != engine.Nobody && t.openness[seat] != engine.Open {
			return false
		}
	}
	return true
}

// sees reports whether no term of these sums is a secret.
func (t teller) sees(sums ...engine.Sum) bool {
	for _, sum := range sums {
		for _, term := range sum {
			if !t.open(term.Of) {
				return false
			}
		}
	}
	return true
}

// note is text that only the GM reads.
func (t teller) note(text string) string {
	if t.audience == GM {
		return text
	}
	return ""
}

func (t teller) meter(seat engine.Seat, now, full int) Meter {
	switch t.openness[seat] {
	case engine.Open:
		return Meter{Exact: true, Now: now, Full: full}
	case engine.Banded:
		return Meter{Band: bandOf(now, full)}
	default:
		return Meter{}
	}
}

// result words an outcome under the names that this audience knows.
func (t teller) result(summary engine.Summary) string {
	summary.Duelists = slices.Clone(summary.Duelists)
	for seat := range summary.Duelists {
		summary.Duelists[seat].Name = t.names[seat]
	}
	return summary.Result()
}

func line(seat engine.Seat, tone Tone, detail, format string, words ...any) Line {
	return Line{Seat: seat, Tone: tone, Text: fmt.Sprintf(format, words...), Detail: detail}
}
