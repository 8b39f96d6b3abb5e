package parryview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"spellduel/engine/parry"
	"spellduel/gui/kit"
)

// concerns lists what whoever has the turn could still maintain, and what he could redouble.
func (f *fight) concerns() (parries, spells []parry.Flight) {
	state := f.state()
	if state.CanMaintain() == nil {
		parries = state.Maintainable(state.Turn.By)
	}
	return parries, slices.DeleteFunc(state.StayedSpells(), func(spell parry.Flight) bool { return state.CanRedouble(spell.ID) != nil })
}

// concerned reports that the turn must open with a question: before he casts, or once the redouble that he promised is due.
func (f *fight) concerned() bool {
	parries, spells := f.concerns()
	_, casting := f.state().LongCasting(f.state().Turn.By)
	return len(parries)+len(spells) > 0 || casting && len(f.state().Turn.Cast) == 0
}

// concernsPanel asks about the stayed spells that concern whoever has the turn, in the order that he must deal with them.
func (f *fight) concernsPanel() panel {
	state := f.state()
	parries, spells := f.concerns()
	rows := kit.Column()
	var first fyne.Focusable
	offer := func(words string, buttons ...*kit.Button) {
		row := kit.Flow()
		for _, button := range buttons {
			row.Add(button)
		}
		if first == nil {
			first, buttons[0].Importance = buttons[0], kit.Primary("", nil).Importance
		}
		rows.Add(kit.Inset(kit.Sunken, kit.Spaced(6, kit.Label(words).Lines(3), row)))
	}
	if long, casting := state.LongCasting(state.Turn.By); casting {
		offer(long.Spell.Name+" is still being cast.", kit.NewButton("Complete it", func() { f.do(parry.Input{Land: long.ID}) }))
	}
	if len(parries) > 0 {
		f.offerMaintain(parries, offer, rows)
	}
	for _, spell := range spells {
		buttons := []*kit.Button{kit.NewButton("Redouble it now", func() { f.redouble(spell) })}
		if state.Turn.StandardLeft() && len(state.Turn.Cast) == 0 && state.Turn.Phase.BeforeRedoubling() {
			buttons = append(buttons, kit.NewButton("Cast first, then redouble", func() {
				f.change(func() { f.draft().Asked, f.draft().Cast.Redoubling = true, spell.ID })
			}))
		}
		offer(spell.Spell.Name+" is stayed. "+f.redoubleWords(spell)+".", buttons...)
	}
	end, advance, hint := f.nextTurn()
	skip := kit.NewButton("Go on to cast", func() { f.change(func() { f.draft().Asked = true }) })
	return panel{
		content: kit.Column(f.turnHeading(), kit.Grow(kit.Scroll(rows))), buttons: []kit.Object{skip, end},
		enter: first.(*kit.Button).OnTapped, advance: advance, focus: first, hint: hint,
	}
}

func (f *fight) offerMaintain(parries []parry.Flight, offer func(string, ...*kit.Button), rows *fyne.Container) {
	var chosen []parry.SpellID
	checks := kit.Flow()
	for _, spell := range parries {
		chosen = append(chosen, spell.ID)
		checks.Add(kit.NewCheck(kit.Shortened(spell.Spell.Name, 24), true, func(on bool) {
			if chosen = slices.DeleteFunc(chosen, func(id parry.SpellID) bool { return id == spell.ID }); on {
				chosen = append(chosen, spell.ID)
			}
		}))
	}
	words := fmt.Sprintf("Maintain the parry of %s's %s? It takes a move action, and the redouble must then win by 5.", f.name(parries[0].Caster), parries[0].Spell.Name)
	if len(parries) > 1 {
		words = "Maintain these parries? One move action covers all that are ticked. " + f.state().Rulings.MaintainCheck.Words() + "."
	}
	offer(words, kit.NewButton("Maintain", func() {
		f.do(parry.Input{Maintain: &parry.Maintain{Spells: slices.Sorted(slices.Values(chosen))}})
	}))
	if len(parries) > 1 {
		rows.Add(checks)
	}
}

// turnHeading says whose turn it is, and which actions are left.
func (f *fight) turnHeading() kit.Object {
	turn := f.state().Turn
	left := map[bool]string{true: "a standard action"}[turn.StandardLeft()]
	switch moves := turn.MovesLeft(); {
	case moves == 2:
		left += " and a move, or two moves"
	case moves == 1 && turn.StandardLeft():
		left += " or a move"
	case moves == 1:
		left = "a move"
	}
	if left = kit.Dotted(left, map[bool]string{false: "a swift action"}[turn.Swift]); left == "" {
		left = "nothing"
	}
	return kit.Spaced(0, title(f.name(turn.By)+"'s turn"), kit.Hint("Left: "+left).Lines(1))
}
