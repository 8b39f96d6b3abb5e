package spellduelview

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/spellduel"
	"spellduel/engine/view"
	"spellduel/gui/kit"
	"spellduel/gui/recordview"
)

// card is one duelist's panel: how he stands, over his slip, or word that he has committed, or what he declared.
type card struct {
	*fyne.Container
	*round
	seat engine.Seat
	bar  kit.Bar

	budget, warning *kit.Text
	learn           *kit.Button
	// watchers keep the form's hints, and the fields that come and go, in step with the slip.
	watchers []func(spellduel.Declaration)
}

func newCard(r *round, seat engine.Seat) *card {
	c := &card{round: r, seat: seat, bar: kit.NewBar(kit.SeatColor(seat), 12)}
	shown, d := r.board[seat], r.state().Duelists[seat]
	c.bar.Set(kit.Share(d.Pool, d.Start), 0)
	heading := kit.Row(
		kit.Grow(kit.Spaced(0, recordview.Name(seat, d.Name).Sized(kit.Largest), kit.Hint(r.about(seat)).Lines(1))),
		kit.Label(strconv.Itoa(d.Pool)).Sized(kit.Huge).Bold(), kit.Label(fmt.Sprintf("/ %d", d.Start)).Sized(kit.Large).In(kit.Muted))

	var face kit.Object
	switch {
	case r.draft.Revealed:
		face = kit.Inset(kit.Sunken, kit.Column(kit.Grow(kit.Scroll(r.revealed(seat, kit.Large))), kit.Row(kit.Spring(), r.changeButton(seat))))
	case c.slip().Locked:
		face = c.committed()
	default:
		face = c.form()
	}
	standing := kit.Column(c.bar.Container, kit.Flow(recordview.Chips(shown)...))
	if len(r.board) > 2 { // the card is wider, and its form taller
		standing = kit.Row(kit.Grow(c.bar.Container), kit.Wide(kit.Scaled(330), kit.Flow(recordview.Chips(shown)...)))
	}
	c.Container = kit.Panel(kit.Column(heading, standing, kit.Grow(face)))
	return c
}

func (c *card) slip() *slip { return &c.draft.Slips[c.seat] }

// held reports a hold that the GM has not overridden.
func (c *card) held() bool { return c.state().Duelists[c.seat].Held && !c.slip().Override }

func (r *round) about(seat engine.Seat) string {
	shown, kind := r.board[seat], "NPC"
	if r.duel.State().Duelists[seat].PC {
		kind = "Player"
	}
	return kit.Dotted(shown.About, kind, shown.Side)
}

func (c *card) committed() kit.Object {
	d, _ := c.check(c.seat)
	secret := kit.Label(strings.TrimSpace(engine.List(c.declared(d), "and") + "\n" + c.slip().Why)).Lines(6).In(kit.Gold).Aligned(fyne.TextAlignCenter)
	secret.Hide()
	peek := kit.NewButton("Peek", nil)
	peek.OnTapped = func() {
		kit.ShowIf(!secret.Visible(), secret)
		peek.SetText(map[bool]string{true: "Hide", false: "Peek"}[secret.Visible()])
		c.Redraw()
	}
	unlock := kit.NewButton("Unlock", func() { c.change(func() { c.unlock(c.seat) }) })
	title := kit.Label(kit.Shortened(c.board[c.seat].Name, 40) + " has committed").Lines(2).Sized(kit.Large).Bold().Aligned(fyne.TextAlignCenter)
	return kit.Inset(kit.Sunken, kit.Column(kit.Spring(), title, secret, kit.Row(kit.Spring(), peek, unlock, kit.Spring()), kit.Spring(), c.pilotRow()))
}

func (r *round) declared(d spellduel.Declaration) []string {
	return view.Declaration(d, func(seat engine.Seat) string { return kit.Shortened(r.board[seat].Name, 40) })
}

// revealed lists what a duelist declared, and the dice and figures given so far, each of which can be asked for again.
func (r *round) revealed(seat engine.Seat, size kit.Size) kit.Object {
	d, _ := r.check(seat)
	lines := kit.Spaced(4)
	for _, line := range r.declared(d) {
		lines.Add(kit.Label(line).Lines(2).Sized(size).Bold())
	}
	for i, roll := range r.draft.Rolls {
		if roll.Label.By != int(seat) {
			continue
		}
		words, asked := r.rollName(dice.Request{Label: roll.Label, Dice: roll.Dice})
		if !asked {
			continue
		}
		lines.Add(r.given(words, strconv.Itoa(roll.Total), func() { r.draft.Rolls = slices.Delete(r.draft.Rolls, i, i+1) }))
	}
	for i, answer := range r.draft.Answers {
		if answer.Seat == seat {
			question := spellduel.Need{Name: kit.Shortened(r.board[seat].Name, 20), Figure: answer.Figure, Stat: answer.Stat, Spell: answer.Spell}
			lines.Add(r.given(engine.Capital(question.What()), answer.Words(), func() { r.draft.Answers = slices.Delete(r.draft.Answers, i, i+1) }))
		}
	}
	return lines
}

func (r *round) given(question, answer string, forget func()) kit.Object {
	return kit.Row(kit.Grow(kit.Hint(question)), kit.Line(answer).UpTo(120).Bold().In(kit.Gold), kit.Subtle("Retype", theme.ContentUndoIcon(), func() {
		r.change(func() {
			forget()
			r.draft.Typing = ""
		})
	}))
}

func (r *round) changeButton(seat engine.Seat) kit.Object {
	return kit.NewButton("Change", func() { r.change(func() { r.unlock(seat) }) })
}

// edited saves what was typed, and updates the card in place so that the keyboard stays where it is.
func (c *card) edited() {
	c.open, c.slip().Why = c.seat, ""
	c.save()
	c.update()
	c.round.bar.calm()
	c.Redraw()
}

func (c *card) update() {
	d, err := c.check(c.seat)
	state := c.state()
	budget, start := state.Budget(d), state.Duelists[c.seat].Start
	sum := strconv.Itoa(budget.Pool)
	if budget.Repleted > 0 {
		sum += fmt.Sprintf(" + %d repleted", budget.Repleted)
	}
	if sum += fmt.Sprintf(" - %d allotted = ", budget.Allotted); budget.Left() < 0 {
		c.budget.Say(fmt.Sprintf("%s%d over", sum, -budget.Left()), kit.Bad)
	} else {
		c.budget.Say(fmt.Sprintf("%s%d left", sum, budget.Left()), kit.Gold)
	}
	c.bar.Set(kit.Share(budget.Left(), start), kit.Share(budget.Pool+budget.Repleted, start))

	breach, broken := errors.AsType[*engine.Breach](err)
	if broken {
		err = fmt.Errorf("%s: %s", breach.Rule, breach.Reason)
		if breach.Waivable {
			err = fmt.Errorf("%w. Override allows it", err)
		}
	}
	c.warning.Complain(err, c.caution(d, budget))
	kit.ShowIf(broken && breach.Rule == spellduel.SpellsKnownRule, c.learn)
	for i := 0; i < len(c.watchers); i++ { // a watcher may add a row, and with it a watcher
		c.watchers[i](d)
	}
}

// caution is what a legal declaration risks.
func (c *card) caution(d spellduel.Declaration, budget spellduel.Budget) string {
	name := kit.Shortened(c.seatName(c.seat), 30)
	switch {
	case c.slip().Why != "":
		return c.slip().Why
	case d.Yield:
		return name + " takes the stake when this round ends."
	case budget.Left() == 0:
		return "Spending the whole pool usually loses: at 0, " + name + " is out."
	case budget.Left() == 1 && d.Brace < 2:
		return "Any damage this round would put " + name + " out."
	case c.held():
		return "Held: only Brace, Counter, Replete or yield."
	case c.slip().Override:
		return "Any spell, target or trade is allowed, and the log says so."
	default:
		return "Enter locks this declaration."
	}
}
