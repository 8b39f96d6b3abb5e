package statblock

import (
	"regexp"
	"slices"
	"strings"

	"spellduel/engine"
)

// block is one caster's text, from the end of the name on.
type block struct {
	system     engine.System
	name, text string
}

// opening is where a block's name ends.
type opening struct {
	system engine.System
	at     int
}

var (
	challengeRating = pattern(`\(?CR:? (?:\d|-)`)
	experience      = pattern(`XP:? \d`)
	// creatureLine is the alignment and size, with any line of race and class over it.
	creatureLine = pattern(`(?:(?m:^).*(?i:` + casterWords + `).*\d\n)?(?:[LNC][GNE]|N)\s+(?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)`)
	cncBracket   = pattern(`(?i)\([^()]*(?:\([^()]*\)[^()]*)?(?:vital stat|level[^()]*(?:\bHP\b|hit points)|\bHP\b[^()]*\bprim(?:e|ary))`)
	cncLabel     = pattern(`(` + labels(`Disposition|Alignment|Race (?:&|and|/) Class|Race|Class|Level|Hit Points|Hit points|HP`) + `) (?:\(HP\))? :`)
	cncSentence  = pattern(`(?:[:,(]|\n|\b(?:He|She|This)\s|\sis\s|\d)`)
	ordinalEnd   = pattern(`(?:\d|st|nd|rd|th|ST|ND|RD|TH)[-\s]*$`)
)

func split(text string) []block {
	openings := pathfinderOpenings(text)
	openings = append(openings, crusadesOpenings(text)...)
	slices.SortFunc(openings, func(a, b opening) int { return a.at - b.at })
	if len(openings) == 0 {
		return fragment(strings.TrimSpace(text))
	}
	var blocks []block
	from := 0
	for _, o := range openings {
		lead := text[from:o.at]
		name, start := nameAtEnd(lead)
		if len(blocks) > 0 {
			blocks[len(blocks)-1].text = lead[:start]
		}
		blocks, from = append(blocks, block{o.system, name, text[o.at:]}), o.at
	}
	return blocks
}

// pathfinderOpenings finds each "Init" that has a block's top over it. One in the tactics has none.
func pathfinderOpenings(text string) []opening {
	var openings []opening
	from := 0
	for _, at := range initiative.FindAllStringIndex(text, -1) {
		from = max(from, at[0]-800)
		for _, top := range []*regexp.Regexp{challengeRating, experience, creatureLine} {
			if found := top.FindAllStringIndex(text[from:at[0]], -1); found != nil {
				openings = append(openings, opening{engine.PF1, from + found[len(found)-1][0]})
				break
			}
		}
		from = at[1]
	}
	return openings
}

// crusadesOpenings finds the bracket that holds a block in prose, and the first label of one in a list: a label that comes again starts the next.
func crusadesOpenings(text string) []opening {
	var openings []opening
	for _, at := range cncBracket.FindAllStringIndex(text, -1) {
		if near := head(text[at[0]:], 400); cncHitPoints.MatchString(near) && (cncCalling.MatchString(near) || cncPrimes.MatchString(near)) {
			openings = append(openings, opening{engine.CnC, at[0]})
		}
	}
	var seen []string
	for _, at := range cncLabel.FindAllStringSubmatchIndex(masked(text), -1) {
		label, near := letters(text[at[2]:at[3]]), before(challengeRating, head(text[at[0]:], 600))
		if ordinalEnd.MatchString(tail(text[:at[0]], 4)) && label == "level" {
			continue
		}
		if (seen == nil || slices.Contains(seen, label)) && cncHitPoints.MatchString(near) && cncClass.MatchString(near) && !pathfinderSign.MatchString(near) {
			openings, seen = append(openings, opening{engine.CnC, at[0]}), []string{}
		}
		if seen != nil && !slices.Contains(seen, label) {
			seen = append(seen, label)
		}
	}
	return openings
}

var pathfinderSign = pattern(labels(`Init|Fort`) + `:? [-+] \d|\(CL \d`)

// fragment takes the whole text for one block, when it has a block's figures and no block's top.
func fragment(text string) []block {
	line, _, _ := strings.Cut(text, "\n")
	switch {
	case pathfinderSign.MatchString(text) && (hitPoints.MatchString(text) || len(castingLists(text)) > 0):
		for _, figure := range []*regexp.Regexp{challengeRating, pathfinderSign, hitPoints, castingHeading} {
			line = before(figure, line)
		}
		name, _ := nameAtEnd(line)
		return []block{{engine.PF1, name, text}}
	case cncCalling.MatchString(text) && (cncHitPoints.MatchString(text) || cncPrimes.MatchString(text)):
		name, _ := nameAtEnd(before(cncSentence, line))
		return []block{{engine.CnC, name, text}}
	default:
		return nil
	}
}

var (
	// nameBreak is the end of whatever stands before a name on its line: a sentence, a figure, or a list.
	nameBreak = regexp.MustCompile(`(?:\pL{4}|[\d)])[.!?]["')]*\s+|\d\)?\s+|[;)]\s+|\d\s?[gsc]p\s*`)
	headcount = pattern(`(?:,? [x×] \d+|\(\d+\))$`)
)

// nameAtEnd finds the name that a text ends with, and where it starts.
func nameAtEnd(lead string) (name string, start int) {
	lead = strings.TrimRight(headcount.ReplaceAllString(strings.TrimRight(lead, " \n"), ""), " \n:,-")
	start = strings.LastIndexByte(lead, '\n') + 1
	if start > 0 {
		if above := strings.LastIndexByte(lead[:start-1], '\n') + 1; wrapsInto(lead[above:start-1], lead[start:]) {
			start = above
		}
	}
	if breaks := nameBreak.FindAllStringIndex(masked(lead[start:]), -1); breaks != nil && breaks[len(breaks)-1][1] < len(lead)-start {
		start += breaks[len(breaks)-1][1]
	}
	name = oneLine(lead[start:])
	if len(name) > 80 {
		words := strings.Fields(name)
		keep := len(words)
		for keep > 0 && len(words)-keep < 6 && !startsLower(words[keep-1]) && (keep == len(words) || !strings.HasSuffix(words[keep-1], ",")) {
			keep--
		}
		name = strings.Join(words[keep:], " ")
		start = max(start, len(lead)-len(name))
	}
	return titled(strings.ToValidUTF8(head(strings.Trim(strings.TrimPrefix(name, "Name:"), " .)"), 100), "")), start
}

// wrapsInto reports a line that is the start of a name which the next line ends.
func wrapsInto(line, next string) bool {
	words := strings.Fields(line)
	if len(words) == 0 || strings.ContainsAny(line, "0123456789.:;()") || statisticsLabel.MatchString(line) ||
		slices.ContainsFunc(words, func(word string) bool { return startsLower(word) && !smallWord.MatchString(word) }) {
		return false
	}
	word, _, _ := strings.Cut(next, " ")
	return strings.HasSuffix(line, ",") || smallWord.MatchString(words[len(words)-1]) || len(line)+len(word) >= 34 && isUpper(line) == isUpper(next)
}
