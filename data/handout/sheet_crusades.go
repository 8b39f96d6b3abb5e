package handout

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"spellduel/engine"
	"spellduel/engine/spellduel"
	"spellduel/engine/view"
	"spellduel/roster"
)

func crusadesSheet(c roster.Caster) sheet {
	pool, sum := figure{label: "Pool"}, ""
	if c.SlotsToday() != nil {
		pool.value, sum = strconv.Itoa(c.Pool().Total()), view.Arithmetic(c.Pool())+", before any location bonus"
	}
	var scores []figure
	for _, attribute := range engine.Attributes() {
		scores = append(scores, gaugeFigure(c, attribute.Stat(), func(score int) string {
			modifier := fmt.Sprintf("%+d", spellduel.Modifier(score))
			if attribute == c.Class.CastsWith() || slices.Contains(c.Primes, attribute) {
				return dotted(modifier, "prime")
			}
			return modifier
		}))
	}
	var known []spellduel.Spell
	for _, spell := range c.Spells {
		known = append(known, spell.Resolve(c.Class))
	}
	slices.SortStableFunc(known, func(a, b spellduel.Spell) int { return cmp.Compare(a.Level, b.Level) })
	spells, items := list{title: "Spells, by level", noun: "spell"}, list{title: "Items, where the terms allow them", noun: "item"}
	for _, spell := range known {
		spells.entries = append(spells.entries, crusadesSpell(spell, c.Level))
	}
	for _, own := range c.Items {
		item := own.Resolve(c.Class)
		items.entries = append(items.entries, entry{name: item.Name, detail: itemWords(item)})
		for _, spell := range item.Spells {
			spell.Name += ", lent"
			items.entries = append(items.entries, crusadesSpell(spell, c.Level))
		}
	}
	return sheet{
		calling: view.ClassAndLevel(string(c.Class), c.Level),
		figures: [][]figure{append([]figure{pool, gaugeFigure(c, engine.HP, noNote)}, scores...)},
		facts: []view.Fact{
			{Label: "Slots today", Text: slotWords(c.SlotsToday())}, {Label: "Pool", Text: sum},
			{Label: "Saves", Text: "d20 + level + modifier, against the opponent's level + 12 for a prime or + 18 otherwise"},
		},
		lists: []list{spells, items},
		tally: []string{"Pool", "HP", "Con", "Int", "Wis"},
	}
}

func crusadesSpell(spell spellduel.Spell, level int) entry {
	e := entry{mark: levelMark(spell.Level), name: spell.Name}
	if spell.Level == 0 {
		e.detail = "not cast in a duel"
		return e
	}
	var cost, effect, save string
	if spell.Level > 0 {
		cost = fmt.Sprintf("costs %d", spell.Cost())
	}
	if spell.Effect != spellduel.Other {
		effect = string(spell.Effect)
	}
	if _, all := spell.Damage.All(); spell.Damage.Known() && (all || level == 0) {
		effect += " " + spell.Damage.String()
	} else if spell.Damage.Known() {
		effect += " " + spell.Damage.At(level).String()
	}
	if attribute, saves := spell.Save.Attribute(); saves && spell.OnSave == spellduel.Half {
		save = attribute.Short() + " halves"
	} else if saves {
		save = attribute.Short() + " save"
	}
	e.detail = dotted(effect, save, cost)
	return e
}

func itemWords(item spellduel.Item) string {
	switch item.Kind {
	case spellduel.CounterItem:
		return fmt.Sprintf("%d Counter points", item.CounterPoints())
	case spellduel.WardItem:
		var attributes []string
		for _, attribute := range item.Protects {
			attributes = append(attributes, attribute.Short())
		}
		return "wards " + engine.List(attributes, "and")
	case spellduel.WandItem:
		return "lends " + engine.Count(len(item.Spells), "spell")
	default:
		return fmt.Sprintf("bonus %+d", item.Bonus) // its armour depends on the duel's rulings
	}
}
