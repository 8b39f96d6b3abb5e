package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// The limits of a formula.
const (
	maxCount = 200
	maxSides = 1000
	maxText  = 60
)

// Formula is a spell's dice, which may grow with the caster's level. The zero value is dice that nobody has given yet.
//
//	3d6  2d6+3  15  1d4x10   fixed
//	1d6/level                one die a level
//	1d8+1/level              one die, and 1 a level
//	(1d4+1)/odd level        all of it at levels 1, 3, 5 and so on; also "/2 levels"
//	1d6/level max 10         counts at most 10 levels; "max 10d6" says the same
//	1d8+2/level max +10      adds at most 10
//	all   all but 4          every hit point, or all but a few
type Formula struct {
	text string
	// fixed is rolled once, and scaled is added for every step of levels.
	fixed, scaled Dice
	every         int
	// early counts a step of levels as soon as it is begun.
	early bool
	cap   int
	all   bool
	spare int
}

var (
	allPattern     = regexp.MustCompile(`^all(?:but(\d{1,4}))?$`)
	formulaPattern = regexp.MustCompile(`^(\()?(?:(\d{0,4})d(\d{1,4}))?([+-]?\d{1,4})?(\))?(?:x(\d{1,3}))?` +
		`(?:/(odd|\d{1,2})?(?:caster)?(level)s?,?(?:\(?max(?:imum)?(\+?\d{1,4})(?:d(\d{1,4}))?\)?)?)?$`)
	// splitNumber would read as one number once its space is gone: "1d6 2" is no d62.
	splitNumber = regexp.MustCompile(`\d[ \x{a0}]+\d`)
	spellings   = strings.NewReplacer(" ", "", "\u00a0", "", "×", "x", "*", "x", "−", "-", "–", "-", "per", "/", "lvl", "level")
)

// Parse reads a formula as a GM types it. A blank is the zero Formula.
func Parse(text string) (Formula, error) {
	f := Formula{text: strings.TrimSpace(text)}
	if len(f.text) > maxText {
		return Formula{}, fmt.Errorf("dice are written in at most %d characters", maxText)
	}
	bare := spellings.Replace(strings.ToLower(f.text))
	if bare == "" {
		return Formula{}, nil
	}
	if m := allPattern.FindStringSubmatch(bare); m != nil {
		f.all, f.spare = true, number(m[1], 0)
		return f, nil
	}
	m := formulaPattern.FindStringSubmatch(bare)
	if m == nil || !wellFormed(m) || splitNumber.MatchString(f.text) {
		return Formula{}, fmt.Errorf("%q is not dice; write them like 3d6, 2d4+1, 1d6/level or 1d6/level max 10", f.text)
	}
	f.fixed = Dice{Plus: number(m[4], 0), Times: number(m[6], 0)}
	if m[3] != "" {
		f.fixed.Count, f.fixed.Sides = number(m[2], 1), number(m[3], 0)
		if f.fixed.Count < 1 || f.fixed.Count > maxCount || f.fixed.Sides < 1 || f.fixed.Sides > maxSides {
			return Formula{}, fmt.Errorf("%q: roll 1 to %d dice of 1 to %d sides", f.text, maxCount, maxSides)
		}
	}
	if m[8] != "" {
		f.scale(m[1] != "", m[7], m[9], m[10] != "")
	}
	return f, nil
}

func wellFormed(m []string) bool {
	hasFigure := m[3] != "" || m[4] != "" && m[4][0] != '-'
	signed := m[3] == "" || m[4] == "" || strings.ContainsAny(m[4], "+-")
	sameDie := m[10] == "" || m[10] == m[3]
	return hasFigure && signed && sameDie && (m[1] == "") == (m[5] == "") && number(m[6], 1) > 0 && number(m[7], 1) > 0 && number(m[9], 1) > 0
}

// scale moves the part that grows with level out of the fixed dice.
func (f *Formula) scale(bracketed bool, step, limit string, limitInDice bool) {
	f.every, f.early, f.cap = number(step, 1), step == "odd", number(limit, 0)
	if f.early {
		f.every = 2
	}
	if bracketed || f.fixed.Plus == 0 {
		f.scaled = f.fixed
		f.fixed.Count, f.fixed.Plus = 0, 0
	} else {
		f.scaled.Plus, f.fixed.Plus = f.fixed.Plus, 0
	}
	switch {
	case limitInDice && f.scaled.Count > 0:
		f.cap = max(1, f.cap/f.scaled.Count)
	case strings.HasPrefix(limit, "+") && f.scaled.Plus > 0:
		f.cap = max(1, f.cap/f.scaled.Plus)
	}
}

func number(digits string, otherwise int) int {
	if n, err := strconv.Atoi(digits); err == nil {
		return n
	}
	return otherwise
}

// Known reports whether the dice have been given.
func (f Formula) Known() bool { return f.text != "" }

// Scales reports whether the dice depend on the caster's level.
func (f Formula) Scales() bool { return f.every > 0 }

// All reports a formula that takes or gives every hit point, and how many it spares.
func (f Formula) All() (spare int, all bool) { return f.spare, f.all }

// At gives the dice for a caster of this level.
func (f Formula) At(level int) Dice {
	d := f.fixed
	if !f.Scales() {
		return d
	}
	if f.early {
		level++
	}
	steps := max(1, level/f.every)
	if f.cap > 0 {
		steps = min(steps, f.cap)
	}
	d.Count += steps * f.scaled.Count
	d.Plus += steps * f.scaled.Plus
	return d
}

func (f Formula) String() string { return f.text }

// Equal reports whether two formulas were written alike.
func (f Formula) Equal(other Formula) bool { return f == other }

func (f Formula) MarshalText() ([]byte, error) { return []byte(f.text), nil }

func (f *Formula) UnmarshalText(text []byte) (err error) {
	*f, err = Parse(string(text))
	return err
}
