package parryview

import (
	"slices"

	"spellduel/engine"
	"spellduel/engine/parry"
	"spellduel/engine/tactics"
	"spellduel/gui/kit"
)

// advises reports whether advice is shown: always for an NPC, and for a player's caster once the GM asks.
func (f *fight) advises(seat engine.Seat) bool {
	return !f.state().Combatants[seat].PC || f.draft().Suggest
}

func (f *fight) suggest() {
	f.change(func() { f.draft().Suggest, f.draft().Reaction.Advised = true, false })
}

// suggestButton shows only while there is advice to ask for.
func (f *fight) suggestButton(seat engine.Seat) kit.Object {
	button := kit.Subtle("Suggest", nil, f.suggest)
	kit.ShowIf(!f.advises(seat), button)
	return button
}

func adviceLine(why string) *kit.Text { return kit.Hint(why).Lines(3).In(kit.Gold) }

// advise words the advice for the defender's list, and gives its row, or -1.
func (c *chooser) advise() int {
	if kit.ShowIf(c.advises(c.by), c.why); !c.advises(c.by) {
		return -1
	}
	spells := c.state().Combatants[c.by].Ready()
	if c.light() { // nobody knows what else is prepared, so only the highlighted spell is weighed
		if means := c.chosen().means(); means != nil {
			spells = append(spells, *means)
		} else if c.chosen().instead != nil {
			c.why.Hide()
			return -1
		}
	}
	advice := tactics.AdviseParry(c.state(), c.by, c.spell.ID, spells)
	c.why.Set(advice.Why)
	advised := option{input: parry.Input{Parry: advice.Parry, Counterspell: advice.Counterspell}}
	return slices.IndexFunc(c.options, func(o option) bool {
		if advice.Parry == nil && advice.Counterspell == nil {
			return o.name == noParry && c.progress().Filter == "" // a spell being typed keeps the lead
		}
		return o.same(advised)
	})
}

func (c *chooser) light() bool { return c.search != nil && !c.draft().Override }

// same reports the same parry or counterspell, whatever the GM has amended.
func (o option) same(other option) bool {
	a, b := o.means(), other.means()
	if (o.input.Parry == nil) != (other.input.Parry == nil) || a == nil || b == nil {
		return o.input.Parry != nil && other.input.Parry != nil && a == b
	}
	return a.Casting == b.Casting && a.Name() == b.Name()
}
