package catalog

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"spellduel/engine/spellduel"
)

//go:embed blows.toml
var blowsFile string

// Blow is an action big enough to describe.
type Blow struct {
	By, On    string
	Class     spellduel.Class
	Theme     Theme    // the caster's own, if the GM has chosen one
	Spells    []string // the spells that the caster knows
	Action    spellduel.Action
	Spell     string // the spell cast, if any
	Finishing bool
	Pick      int // chooses among the lines that suit, so a redraw is stable
}

type line struct {
	Class spellduel.Class
	Theme Theme
	Text  string
}

type blowLines struct {
	Attack, Brace, Counter, Exhaust, Spell, Mend, Finish, Outlast []line
}

var blows = sync.OnceValue(func() blowLines { return mustDecode[blowLines](blowsFile) })

// Describe gives one sentence for the GM to read aloud.
func Describe(b Blow) string {
	cast, _ := FindCnCSpell(b.Spell)
	theme := cmp.Or(cast.Theme, b.Theme, commonestTheme(b.Spells))

	var suited, plain []string
	for _, l := range b.lines(cast.Effect) {
		switch {
		case l.Theme == "" && l.Class == "":
			plain = append(plain, l.Text)
		case l.Theme != "" && l.Theme == theme:
			// The theme says more than the class, so its lines come first.
			suited = slices.Insert(suited, 0, l.Text)
		case l.Class != "" && l.Class == b.Class:
			suited = append(suited, l.Text)
		}
	}
	if len(suited) == 0 {
		suited = plain
	}
	// One pass, so that a name which looks like a placeholder stays a name.
	names := strings.NewReplacer("{by}", b.By, "{on}", cmp.Or(b.On, "the foe"), "{spell}", cmp.Or(b.Spell, "the spell"))
	return names.Replace(suited[uint(b.Pick)%uint(len(suited))])
}

func (b Blow) lines(effect spellduel.Effect) []line {
	all := blows()
	if b.Finishing {
		if b.Action == spellduel.BraceAction || b.Action == spellduel.CounterAction {
			return all.Outlast
		}
		return all.Finish
	}
	switch b.Action {
	case spellduel.BraceAction:
		return all.Brace
	case spellduel.CounterAction:
		return all.Counter
	case spellduel.ExhaustAction:
		return all.Exhaust
	case spellduel.SpellAction:
		if effect == spellduel.Heal || effect == spellduel.Restore || effect == spellduel.Ward {
			return all.Mend
		}
		return all.Spell
	default:
		return all.Attack
	}
}

// commonestTheme is the theme of most of the spells; of equals, the one that got there first.
func commonestTheme(spells []string) Theme {
	var commonest Theme
	count := map[Theme]int{}
	for _, name := range spells {
		spell, _ := FindCnCSpell(name)
		if spell.Theme == "" {
			continue
		}
		count[spell.Theme]++
		if count[spell.Theme] > count[commonest] {
			commonest = spell.Theme
		}
	}
	return commonest
}
