// Package spellduelview is the spellduel's screens: choosing duelists, agreeing terms, and playing each round.
package spellduelview

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/spellduel"
	"spellduel/engine/view"
	"spellduel/gui/kit"
	"spellduel/gui/recordview"
)

// round is the page on which rounds are played: declare, lock, reveal, then dice.
type round struct {
	recordview.Desk
	table  *recordview.Table
	duel   *campaign.Spellduel
	roller dice.Random

	board  []view.Duelist
	drafts recordview.Drafts[draft]
	// draft is the one being typed.
	draft *draft
	// open is the duelist whose card has the keyboard.
	open engine.Seat
	// passing is pass-the-laptop mode, and holder who has said that it is in his hands.
	passing bool
	holder  engine.Seat
	pilots  map[engine.Seat]pilot
	odds    *hideableOdds
	cards   map[engine.Seat]*card
	page    *fyne.Container
	bar     *diceBar
}

// Open puts a spellduel on the table.
func Open(desk recordview.Desk, duel *campaign.Spellduel, roller dice.Random) *recordview.Table {
	r := &round{Desk: desk, duel: duel, roller: roller, odds: newHideableOdds(desk)}
	r.odds.askAgain = r.askOdds
	r.loadPilots()
	word := func(audience view.Audience) view.Duel { return view.Spellduel(duel.Record(), audience) }
	r.table = recordview.NewTable(desk, duel, word, r)
	return r.table
}

func (r *round) Tab() string {
	if state := r.duel.State(); !state.Outcome.Over() {
		return fmt.Sprintf("Round %d", state.Round+1)
	}
	return "Rounds"
}

func (r *round) Load(duel view.Duel) kit.Object {
	r.board, r.page = duel.Board(), kit.Spaced(10)
	r.passing, r.holder = duel.Audience == view.Players, engine.Nobody
	r.drafts = recordview.LoadDrafts[draft](r.Host, r.duel)
	r.draft = &r.drafts.Now
	if r.tidy(); r.commitAutomatics() {
		r.save()
	}
	r.draw()
	r.askOdds()
	return r.page
}

// tidy gives everyone who is in a slip to type on, and opens the first that waits.
func (r *round) tidy() {
	state := r.duel.State()
	r.draft.Slips = append(r.draft.Slips, make([]slip, len(state.Duelists))...)[:len(state.Duelists)]
	for _, seat := range state.In() {
		r.draft.Slips[seat].tidy(state, seat)
	}
	r.open = state.In()[0]
	if waiting := r.waiting(); len(waiting) > 0 {
		r.open = waiting[0]
	}
}

// waiting lists who has not committed. NPCs come first, since the GM declares before the players speak.
func (r *round) waiting() []engine.Seat {
	var npcs, pcs []engine.Seat
	for _, seat := range r.duel.State().In() {
		switch {
		case r.draft.Slips[seat].Locked:
		case r.duel.State().Duelists[seat].PC:
			pcs = append(pcs, seat)
		default:
			npcs = append(npcs, seat)
		}
	}
	return append(npcs, pcs...)
}

// state is the duel with the figures that the GM has given this round.
func (r *round) state() spellduel.State { return r.duel.State().Told(r.draft.Answers) }

// check reads one slip and holds it to the rules. A figure that is still to be asked for is no fault yet.
func (r *round) check(seat engine.Seat) (spellduel.Declaration, error) {
	state := r.state()
	d, learnt, err := r.draft.Slips[seat].declare(state, seat)
	if err == nil {
		err = state.Told(learnt).Check(d)
	}
	if _, need := errors.AsType[*spellduel.Need](err); need {
		return d, nil
	}
	return d, err
}

// input is the whole round as the rules take it.
func (r *round) input() spellduel.Round {
	var input spellduel.Round
	for _, seat := range r.duel.State().In() {
		d, learnt, _ := r.draft.Slips[seat].declare(r.duel.State(), seat) // each slip was checked at the reveal
		input.Declarations, input.Answers = append(input.Declarations, d), append(input.Answers, learnt...)
	}
	input.Answers = append(input.Answers, r.draft.Answers...)
	return input
}

func (r *round) save() { r.drafts.Save() }

// change makes one change that Undo can take back, saves it and redraws.
func (r *round) change(edit func()) {
	r.drafts.Mark()
	edit()
	r.redraw()
}

func (r *round) redraw() {
	r.draw()
	r.save()
	r.table.Changed()
	r.Focus()
}

func (r *round) CanRetrace(way recordview.Way) bool { return r.drafts.Can(way) }

// Retrace leaves the open cards as they are typed when it only moves a lock.
func (r *round) Retrace(way recordview.Way) {
	was := r.draft.Slips
	r.drafts.Go(way)
	if !slices.EqualFunc(was, r.draft.Slips, func(a, b slip) bool { return a.Locked == b.Locked }) {
		for seat, now := range r.draft.Slips {
			if !now.Locked && !was[seat].Locked {
				r.draft.Slips[seat] = was[seat]
			}
		}
	}
	r.tidy()
	r.redraw()
}

func (r *round) draw() {
	r.bar = newDiceBar(r) // first, since it may find a slip that must be opened again
	if r.cards = map[engine.Seat]*card{}; r.holder != r.open || r.draft.Revealed {
		r.holder = engine.Nobody
	}
	newPanel := func(seat engine.Seat) kit.Object {
		r.cards[seat] = newCard(r, seat)
		return kit.Grow(r.cards[seat].Container)
	}
	cards := kit.Columns()
	switch {
	case r.covered():
		cards.Objects = []kit.Object{kit.Grow(r.cover())}
	case r.passing && r.draft.Revealed:
		cards.Objects = []kit.Object{kit.Grow(r.lineUp())}
	case r.passing:
		cards.Objects = []kit.Object{kit.Wide(250, r.onlooker()), newPanel(r.open)}
	case len(r.board) == 2:
		cards.Objects = []kit.Object{newPanel(0), newPanel(1)}
	case r.draft.Revealed:
		cards.Objects = []kit.Object{kit.Grow(r.lineUp())}
	default:
		cards.Objects = []kit.Object{kit.Wide(250, r.lineUp()), newPanel(r.open)}
	}
	kit.ShowIf(!r.passing, r.odds.Container)
	kit.Fill(r.page, kit.Grow(cards), r.odds.Container, r.bar.Container)
}

func (r *round) Focus() {
	switch {
	case r.draft.Revealed:
		r.bar.focus()
	case r.covered():
		r.FocusIn(r.page)
	default:
		r.FocusIn(r.cards[r.open].Container)
	}
}

// Enter locks the card that has the keyboard.
func (r *round) Enter() {
	for seat, card := range r.cards {
		if !r.draft.Revealed && r.Holds(card.Container) {
			r.lock(seat)
			return
		}
	}
	if r.draft.Revealed {
		r.bar.submit()
	} else {
		r.Focus()
	}
}

func (r *round) Advance() {
	if r.draft.Revealed {
		r.bar.submit()
	} else if !r.passing { // there, only the last lock reveals
		r.reveal()
	}
}

// lock commits a duelist and moves on to the next. The last lock reveals.
func (r *round) lock(seat engine.Seat) {
	if _, err := r.check(seat); err != nil {
		r.bar.refuse(seat, "lock")
		return
	}
	r.change(func() {
		r.draft.Slips[seat].Locked = true
		r.moveOn()
	})
}

// moveOn opens the next slip that waits, or reveals when none does.
func (r *round) moveOn() {
	if waiting := r.waiting(); len(waiting) > 0 {
		r.open = waiting[0]
	} else {
		r.draft.Revealed = true
	}
}

// unlock opens a slip again.
func (r *round) unlock(seat engine.Seat) {
	r.draft.Slips[seat].Locked, r.draft.Revealed, r.draft.Typing, r.open = false, false, "", seat
}

// forgetSpellDice drops the dice that were given for spells that have since changed.
func (r *round) forgetSpellDice(seat engine.Seat) {
	r.draft.Rolls = slices.DeleteFunc(r.draft.Rolls, func(roll dice.Roll) bool {
		return roll.Label.By == int(seat) && (roll.Label.Purpose == spellduel.SpellSave || roll.Label.Purpose == spellduel.SpellAmount)
	})
}

// reveal shows every slip at once, locked or not.
func (r *round) reveal() {
	for _, seat := range r.duel.State().In() {
		if _, err := r.check(seat); err != nil {
			r.unlock(seat)
			r.redraw()
			r.bar.refuse(seat, "reveal")
			return
		}
	}
	if silent := r.silent(); len(silent) > 0 && !r.bar.warned {
		r.bar.warned = true
		r.bar.complain(fmt.Errorf("%s declared nothing. Reveal again to go on", engine.Subject(silent, "has", "have")))
		return
	}
	r.change(func() {
		for _, seat := range r.duel.State().In() {
			r.draft.Slips[seat].Locked = true
		}
		r.draft.Revealed = true
	})
}

func (r *round) blank(seat engine.Seat) bool {
	d, _ := r.check(seat)
	return slices.Equal(r.declared(d), r.declared(spellduel.Declaration{}))
}

// silent names those whose slips are blank and not locked, which is seldom meant unless someone yields.
func (r *round) silent() (names []string) {
	if slices.ContainsFunc(r.draft.Slips, func(s slip) bool { return s.Yield }) {
		return nil
	}
	for _, seat := range r.waiting() {
		if r.blank(seat) {
			names = append(names, kit.Shortened(r.board[seat].Name, 20))
		}
	}
	return names
}

// resolve commits the round, and leaves on the roster's sheets the figures that it asked for.
func (r *round) resolve(step spellduel.Step) {
	if undone, exists := r.duel.Undone(); exists && sameBlow(undone, step) { // a mended die need not cost the GM his words
		step.Narration = undone.Narration
	}
	if r.Stored(r.duel.Push(step)) {
		r.Failed(r.Campaign.Remember(step.State, step.Input.Round.Answers))
		r.table.Show()
	}
}

// between commits something that the GM does between rounds. What has been typed for the round is kept.
func (r *round) between(step spellduel.Step, err error) error {
	if err == nil {
		err = r.duel.Push(step)
		r.Stored(err)
	}
	if err != nil {
		return err
	}
	if !step.State.Outcome.Over() {
		r.drafts.Carry()
	}
	r.table.Show()
	return nil
}
