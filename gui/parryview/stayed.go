package parryview

import (
	"fmt"
	"slices"

	"spellduel/engine/parry"
	"spellduel/engine/view"
	"spellduel/gui/kit"
)

// stayedBoard is the spells that hang in the air: those stayed, and those still being cast.
func (f *fight) stayedBoard() kit.Object {
	rows := kit.Spaced(6)
	for _, spell := range f.state().Spells {
		switch {
		case spell.Status == parry.Stayed && f.panel.crowded:
			rows.Add(f.stayedLine(spell))
		case spell.Status == parry.Stayed:
			rows.Add(f.stayedRow(spell))
		case spell.Status == parry.Incoming && spell.Long:
			rows.Add(f.longRow(spell))
		}
	}
	var list kit.Object = rows
	switch {
	case len(rows.Objects) == 0:
		return kit.Panel(kit.Row(kit.Label("Stayed spells").Sized(kit.Small).Bold().In(kit.Muted), kit.Grow(kit.Hint("None. A parried spell waits here until it is redoubled or dissipates.").Lines(1))))
	case f.panel.crowded && len(rows.Objects) > 2:
		list = kit.Tall(kit.Scaled(56), kit.Scroll(rows))
	case len(rows.Objects) > 2:
		list = kit.Tall(kit.Scaled(150), kit.Scroll(rows))
	}
	return kit.Panel(kit.Spaced(6, kit.Heading(fmt.Sprintf("Stayed spells (%d)", len(rows.Objects))), list))
}

func (f *fight) stayedLine(spell parry.Flight) kit.Object {
	stay := spell.LastStay()
	return kit.Row(kit.Line(spell.Spell.Name).UpTo(170).Bold().In(kit.Magic),
		kit.Grow(kit.Hint(fmt.Sprintf("%s's, stayed by %s with a margin of %d", f.name(spell.Caster), f.name(stay.By), stay.Margin)).Lines(1)))
}

func (f *fight) stayedRow(spell parry.Flight) kit.Object {
	state, stay := f.state(), spell.LastStay()
	ends := kit.Chip("Ends with its caster's next turn", kit.Muted)
	if slices.ContainsFunc(state.Expiring(), func(other parry.Flight) bool { return other.ID == spell.ID }) {
		ends = kit.Chip("Dissipates this turn", kit.Gold)
	}
	maintained := kit.Chip("Maintained by "+f.name(stay.By), kit.Magic)
	kit.ShowIf(spell.Maintained, maintained)
	redouble := kit.NewButton("Redouble", func() { f.redouble(spell) })
	kit.ShowIf(spell.Caster == state.Turn.By && f.draft().Pending == nil && (f.draft().Override || state.CanRedouble(spell.ID) == nil), redouble)
	maintain := kit.NewButton("Maintain…", func() { f.change(func() { f.draft().Asked = false }) })
	parries, _ := f.concerns()
	kit.ShowIf(f.draft().Asked && f.draft().Pending == nil && slices.ContainsFunc(parries, func(other parry.Flight) bool { return other.ID == spell.ID }), maintain)
	words := kit.Spaced(2, f.stayedLine(spell),
		kit.Flow(maintained, ends), kit.Hint(f.redoubleWords(spell)).In(kit.Ink))
	return kit.Outline(kit.Strip(kit.Sunken, kit.Row(kit.Grow(kit.Pad(0, 2, words)), maintain, redouble)), kit.Magic)
}

// redoubleWords is the redouble's DC, with its arithmetic and its chance.
func (f *fight) redoubleWords(spell parry.Flight) string {
	keep, reactivate, err := f.state().RedoubleOdds(spell)
	switch {
	case err != nil:
		return kit.Sentence(err)
	case spell.Maintained:
		return fmt.Sprintf("%s to keep it (%d%%), %d to break through (%d%%)", view.Arithmetic(keep.Against), keep.Percent(), reactivate.Against.Total(), reactivate.Percent())
	default:
		return fmt.Sprintf("%s to reactivate it (%d%%)", view.Arithmetic(keep.Against), keep.Percent())
	}
}

func (f *fight) redouble(spell parry.Flight) {
	f.do(parry.Input{Redouble: &parry.Redouble{Spell: spell.ID, Targets: append(spell.Targets[:0:0], spell.Targets...)}})
}

func (f *fight) longRow(spell parry.Flight) kit.Object {
	words := kit.Spaced(0, kit.Line(spell.Spell.Name).Bold().In(kit.Gold), kit.Hint(f.name(spell.Caster)+" is still casting it").Lines(1))
	meet := kit.NewButton("Meet it", func() { f.change(func() { f.draft().Reaction = reactionDraft{Spell: spell.ID} }) })
	return kit.Strip(kit.Sunken, kit.Row(kit.Grow(words), meet, kit.NewButton("Complete", func() { f.do(parry.Input{Land: spell.ID}) })))
}
