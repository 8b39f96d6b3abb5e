package spellduelview

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/spellduel"
	"spellduel/gui/kit"
	"spellduel/gui/recordview"
)

// diceBar is the strip under the cards. Before the reveal it says who is awaited; after it, it asks for one die or figure at a time.
type diceBar struct {
	*fyne.Container
	*round
	hint  *kit.Text
	usual string
	field *kit.Field
	throw *recordview.Die
	main  *kit.Button
	// At most one of these is what the rules are waiting for.
	die  *dice.Missing
	need *spellduel.Need
	// warned is that Reveal has been pressed once over a blank slip.
	warned bool
}

func newDiceBar(r *round) *diceBar {
	b := &diceBar{round: r, hint: kit.Hint("")}
	if r.draft.Revealed {
		b.findQuestion()
	}
	switch {
	case !r.draft.Revealed:
		b.awaiting()
	case b.die != nil:
		b.askDie()
	case b.need != nil:
		b.askFigure()
	default:
		b.usual, b.main = "No more dice are needed.", kit.Primary("Resolve round (Enter)", b.submit)
		b.Container = recordview.Footer(kit.Grow(b.hint), b.main)
	}
	b.calm()
	return b
}

func (r *round) try(rolls []dice.Roll, input spellduel.Round) (spellduel.Step, error) {
	return spellduel.Resolve(r.duel.State(), input, dice.Script{Rolls: rolls})
}

// findQuestion runs the round as far as its dice and figures go.
func (b *diceBar) findQuestion() {
	_, err := b.try(b.draft.Rolls, b.input())
	b.die, _ = errors.AsType[*dice.Missing](err)
	b.need, _ = errors.AsType[*spellduel.Need](err)
	if stale, found := errors.AsType[*dice.Impossible](err); found {
		b.draft.Rolls = slices.DeleteFunc(b.draft.Rolls, func(roll dice.Roll) bool { return roll.Label == stale.Label })
		b.findQuestion()
	}
	// An answer, or an adjustment, can show a slip to be illegal after all.
	if breach, found := errors.AsType[*engine.Breach](err); found && breach.By != engine.Nobody {
		b.unlock(breach.By)
	}
}

func (b *diceBar) awaiting() {
	var names []string
	for _, seat := range b.waiting() {
		names = append(names, kit.Shortened(b.board[seat].Name, 24))
	}
	if len(names) > 3 {
		names = []string{names[0], engine.Count(len(names)-1, "other")}
	}
	b.usual = "Waiting for " + engine.List(names, "and") + "."
	b.main = kit.Primary("Reveal (Ctrl+Enter)", b.reveal)
	if b.passing {
		b.Container = recordview.Footer(b.passCheck(), kit.Grow(b.hint))
		return
	}
	b.Container = recordview.Footer(kit.NewButton("Adjust…", b.adjust), kit.NewButton("Outside aid…", b.aid), kit.NewButton("End…", b.Judge), b.passCheck(), kit.Grow(b.hint), b.main)
}

// calm takes a complaint away.
func (b *diceBar) calm() { b.hint.Complain(nil, b.usual) }

func (b *diceBar) complain(err error) {
	b.hint.Complain(err, "")
	b.Redraw()
}

func (b *diceBar) refuse(seat engine.Seat, verb string) {
	b.complain(fmt.Errorf("mend %s's declaration before you %s", kit.Shortened(b.board[seat].Name, 24), verb))
}

func (b *diceBar) typed(text string) {
	b.draft.Typing = text
	b.save()
	b.calm()
}

func (b *diceBar) askDie() {
	question, _ := b.rollName(b.die.Request)
	b.throw = recordview.NewDie(b.die.Request, b.duel.State().Duelists[b.die.Thrower].PC, b.roller, b.draft.Typing, b.typed, b.give)
	b.field, b.usual = b.throw.Field, b.throw.Hint()
	b.main = kit.Primary("Next (Enter)", b.submit)
	if b.last() {
		b.main.Text = "Resolve round (Enter)"
	}
	roll := kit.NewButton("Roll (R)", b.throw.Roll)
	b.Container = recordview.Footer(asking(question), b.field, kit.Grow(b.hint), roll, b.main)
}

// asking wraps a question that is too long for one line, since its end says which die to roll.
func asking(question string) kit.Object {
	const short = 32
	if len(question) <= short {
		return kit.Line(question).UpTo(kit.Scaled(280)).Bold()
	}
	return kit.Wide(kit.Scaled(260), kit.Label(question).Lines(2).Bold())
}

// last reports that nothing more will be asked, whether this die is low or high.
func (b *diceBar) last() bool {
	for _, total := range []int{b.die.Dice.Min(), b.die.Dice.Max()} {
		if _, err := b.try(append(slices.Clone(b.draft.Rolls), dice.Typed(b.die.Label, total)), b.input()); err != nil {
			return false
		}
	}
	return true
}

func (b *diceBar) askFigure() {
	b.usual = "Needed for " + b.need.For + ", and then kept."
	placeholder := map[spellduel.Figure]string{
		spellduel.ClassFigure: "wizard, cleric…", spellduel.PrimesFigure: "con cha, or none",
		spellduel.SpellDiceFigure: "3d6 or 1d6/level", spellduel.SpellSaveFigure: "dex half, or none",
	}[b.need.Figure]
	if proposed := b.need.Spell.Proposed; b.need.Figure == spellduel.SpellSaveFigure && proposed != "" && b.draft.Typing == "" {
		b.draft.Typing = string(proposed)
		b.usual = fmt.Sprintf("The catalogue does not know. %s is likely; add “half” if a save halves it, or type none.", proposed.Short())
	}
	b.field = kit.NewField(placeholder, b.draft.Typing, b.typed).Named("figure")
	b.field.TabEnters = true
	b.main = kit.Primary("Next (Enter)", b.submit)
	b.Container = recordview.Footer(asking(engine.Capital(b.need.What())+"?"), kit.Wide(150, b.field), kit.Grow(b.hint), b.main)
}

func (b *diceBar) focus() {
	if b.field == nil {
		b.Host.Focus(b.main)
		return
	}
	b.Host.Focus(b.field)
	b.field.SelectAll()
}

func (b *diceBar) submit() {
	switch {
	case b.need != nil:
		answer, err := b.need.Answer(b.draft.Typing)
		if err != nil {
			b.refuseTyping(err)
			return
		}
		b.proceed(b.draft.Rolls, append(slices.Clone(b.draft.Answers), answer))
	case b.die == nil:
		b.proceed(b.draft.Rolls, b.draft.Answers)
	default:
		if err := b.throw.Submit(); err != nil {
			b.refuseTyping(err)
		}
	}
}

func (b *diceBar) refuseTyping(err error) {
	b.complain(err)
	b.focus()
}

func (b *diceBar) give(roll dice.Roll) {
	b.proceed(append(slices.Clone(b.draft.Rolls), roll), b.draft.Answers)
}

// proceed resolves the round if nothing more is needed. The last answer stays out of the draft, so that an Undo asks for it again.
func (b *diceBar) proceed(rolls []dice.Roll, answers []spellduel.Answer) {
	input := b.input()
	input.Answers = append(input.Answers, answers[len(b.draft.Answers):]...)
	step, err := b.try(rolls, input)
	switch {
	case err == nil:
		b.resolve(step)
	case b.die == nil && b.need == nil:
		b.complain(err)
	default:
		b.change(func() { b.draft.Rolls, b.draft.Answers, b.draft.Typing = rolls, answers, "" })
	}
}

// rollName words a roll, and reports whether the round, as now declared, could ask for it.
func (r *round) rollName(request dice.Request) (string, bool) {
	label := request.Label
	d, _ := r.check(engine.Seat(label.By))
	name := func(seat int) string { return kit.Shortened(r.board[seat].Name, 20) }
	switch label.Purpose {
	case spellduel.AttackRoll:
		declared := slices.ContainsFunc(d.Attacks, func(a spellduel.Attack) bool { return int(a.Target) == label.On })
		if len(r.board) > 2 {
			return fmt.Sprintf("%s's attack on %s, d20", name(label.By), name(label.On)), declared
		}
		return name(label.By) + "'s attack d20", declared
	case spellduel.ExhaustSave:
		for _, e := range d.Exhausts {
			if int(e.Target) == label.On {
				return fmt.Sprintf("%s's %s save against %s, d20", name(label.On), e.Attribute.Short(), name(label.By)), true
			}
		}
	case spellduel.SpellSave:
		if label.Nth < len(d.Spells) {
			return fmt.Sprintf("%s's save against %s, d20", name(label.On), d.Spells[label.Nth].Spell.Name), true
		}
	default:
		if label.Nth < len(d.Spells) {
			return fmt.Sprintf("%s's %s, %s", name(label.By), d.Spells[label.Nth].Spell.Name, request.Dice), true
		}
	}
	return "", false
}
