package parryview

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2/widget"

	"spellduel/engine/parry"
	"spellduel/engine/tactics"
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

// concern is one question that a turn opens with. Its answer is the button that Enter should press, or nil to go on.
type concern struct {
	content kit.Object
	answer  *kit.Button
}

func asking(answer *kit.Button, parts ...kit.Object) concern {
	return concern{kit.Inset(kit.Sunken, kit.Spaced(6, parts...)), answer}
}

// concernsPanel asks about the stayed spells that concern whoever has the turn, in the order that he must deal with them.
func (f *fight) concernsPanel() panel {
	state := f.state()
	parries, spells := f.concerns()
	var concerns []concern
	if long, casting := state.LongCasting(state.Turn.By); casting {
		complete := kit.NewButton("Complete it", func() { f.do(parry.Input{Land: long.ID}) })
		concerns = append(concerns, asking(complete, kit.Label(long.Spell.Name+" is still being cast.").Lines(3), kit.Flow(complete)))
	}
	if len(parries) > 0 {
		concerns = append(concerns, f.maintainConcern(parries))
	}
	concerns = append(concerns, f.redoubleConcerns(spells)...)

	end, advance, hint := f.nextTurn()
	skip := kit.NewButton("Go on to cast", func() { f.change(func() { f.draft().Asked = true }) })
	rows := kit.Column()
	var main *kit.Button
	for _, c := range concerns {
		rows.Add(c.content)
		main = cmp.Or(main, c.answer)
	}
	main = cmp.Or(main, skip)
	main.Importance = widget.HighImportance
	return panel{
		content: kit.Column(kit.Row(kit.Grow(f.turnHeading()), f.suggestButton(state.Turn.By)), kit.Grow(kit.Scroll(rows))), buttons: []kit.Object{skip, end},
		enter: main.OnTapped, advance: advance, focus: main, hint: hint,
	}
}

func (f *fight) redoubleConcerns(spells []parry.Flight) (concerns []concern) {
	turn := f.state().Turn
	advice, _ := tactics.AdviseRedouble(f.state())
	for i, spell := range spells {
		now := kit.NewButton("Redouble it now", func() { f.redouble(spell) })
		later := kit.NewButton("Cast first, then redouble", func() {
			f.change(func() { f.draft().Asked, f.draft().Cast.Redoubling = true, spell.ID })
		})
		kit.ShowIf(turn.StandardLeft() && turn.MovesLeft() > 1 && len(turn.Cast) == 0 && turn.Phase.BeforeRedoubling(), later)
		answer, why := now, adviceLine(advice.Why)
		kit.ShowIf(f.advises(turn.By) && (advice.Spell == spell.ID || advice.Spell == 0 && i == 0), why)
		switch {
		case !f.advises(turn.By):
		case advice.Spell != spell.ID:
			answer = nil
		case advice.CastFirst:
			answer = later
		}
		concerns = append(concerns, asking(answer, kit.Label(spell.Spell.Name+" is stayed. "+f.redoubleWords(spell)+".").Lines(3), why, kit.Flow(now, later)))
	}
	return concerns
}

func (f *fight) maintainConcern(parries []parry.Flight) concern {
	d, advises := f.draft(), f.advises(f.state().Turn.By)
	advice, _ := tactics.AdviseMaintain(f.state())
	ticked := func(id parry.SpellID) bool {
		if on, said := d.Maintains[id]; said && len(parries) > 1 {
			return on
		}
		return !advises || advice.Spells == nil || slices.Contains(advice.Spells, id)
	}
	checks := kit.Flow()
	for _, spell := range parries {
		checks.Add(kit.NewCheck(kit.Shortened(spell.Spell.Name, 24), ticked(spell.ID), func(on bool) {
			if d.Maintains == nil {
				d.Maintains = map[parry.SpellID]bool{}
			}
			d.Maintains[spell.ID] = on
			f.typed()
		}))
	}
	words := fmt.Sprintf("Maintain the parry of %s's %s? It takes a move action, and the redouble must then win by 5.", f.name(parries[0].Caster), parries[0].Spell.Name)
	if kit.ShowIf(len(parries) > 1, checks); len(parries) > 1 {
		words = "Maintain these parries? One move action covers all that are ticked. " + f.state().Rulings.MaintainCheck.Words() + "."
	}
	maintain := kit.NewButton("Maintain", func() {
		var chosen []parry.SpellID
		for _, spell := range parries {
			if ticked(spell.ID) {
				chosen = append(chosen, spell.ID)
			}
		}
		f.do(parry.Input{Maintain: &parry.Maintain{Spells: chosen}})
	})
	answer, why := maintain, adviceLine(advice.Why)
	if kit.ShowIf(advises, why); advises && advice.Spells == nil {
		answer = nil
	}
	return asking(answer, kit.Label(words).Lines(3), checks, why, kit.Flow(maintain))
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
