package parryview

import (
	"errors"
	"fmt"
	"slices"

	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/parry"
	"spellduel/engine/tactics"
	"spellduel/engine/view"
	"spellduel/gui/kit"
)

// dicePanel asks for what a pending cast, maintain, redouble or check still lacks.
func (f *fight) dicePanel() panel {
	d := f.draft()
	input := *d.Pending
	cancel := kit.NewButton("Cancel", func() { f.change(func() { d.Pending, d.Rolls, d.Typing = nil, nil, "" }) })
	_, err := parry.Apply(f.state(), input, dice.Script{Rolls: d.Rolls})
	if dilemma, found := errors.AsType[*parry.Dilemma](err); found {
		return f.dilemmaPanel(dilemma, cancel)
	}
	missing, found := errors.AsType[*dice.Missing](err)
	if !found { // the fight has changed under it
		d.Pending, d.Rolls = nil, nil
		return f.ask()
	}
	die := f.newDie(missing.Request, func(roll dice.Roll) { f.do(*d.Pending, append(slices.Clone(d.Rolls), roll)...) })
	question, odds := f.question(missing.Request)
	content := kit.Column(title(question), kit.Hint(odds).Sized(kit.Normal))
	if redouble := d.Pending.Redouble; redouble != nil {
		targets, _ := f.targetChecks(f.state().Turn.By, &redouble.Targets)
		content.Objects = append(content.Objects, labelled("At", targets),
			kit.Hint("An area covers whoever is there now. A targeted spell keeps those who are still in range and in sight."))
	}
	content.Add(kit.Row(kit.Label("d20").Bold(), die.Field, kit.NewButton("Roll (R)", die.Roll)))
	submit := func() { f.submit(die) }
	return panel{content: kit.Scroll(content), buttons: []kit.Object{cancel, kit.Primary("Check (Enter)", submit)}, enter: submit, focus: die.Field, hint: die.Hint()}
}

// question words the next check, by playing the input with dice that pass everything.
func (f *fight) question(request dice.Request) (question, odds string) {
	d, who := f.draft(), f.name(engine.Seat(request.Thrower))
	checks, _ := tactics.ParryRehearsal(f.state(), *d.Pending, d.Rolls) // a refusal leaves no checks
	if len(d.Rolls) >= len(checks) {
		return who + "'s " + string(request.Label.Purpose), ""
	}
	event := checks[len(d.Rolls)]
	spell, about := f.state().Flight(parry.SpellID(event.Spell))
	chance := parry.Odds{Bonus: event.Check.Bonus, Against: event.Check.Against}
	odds = fmt.Sprintf("d20 + %s against %s (%d%%)", view.Terms(chance.Bonus), view.Arithmetic(chance.Against), chance.Percent())
	switch {
	case event.Kind == parry.Redoubles:
		return who + " redoubles " + spell.Spell.Name, "d20 + " + view.Terms(chance.Bonus) + " against " + f.redoubleWords(spell)
	case event.Kind == parry.Maintains:
		return who + " maintains the parry of " + spell.Spell.Name, odds
	case about:
		return fmt.Sprintf("%s concentrates %s %s", who, event.Name, spell.Spell.Name), odds
	default:
		return who + " concentrates " + event.Name, odds
	}
}

func (f *fight) dilemmaPanel(dilemma *parry.Dilemma, cancel kit.Object) panel {
	d := f.draft()
	lose := func(which parry.Sacrifice, name string) *kit.Button {
		return kit.NewButton("Lose "+kit.Shortened(name, 24), func() {
			input := *d.Pending
			input.Cast = new(*input.Cast)
			input.Cast.Lose = which
			f.do(input, d.Rolls...)
		})
	}
	newSpell := lose(parry.LoseNew, dilemma.New)
	result := fmt.Sprintf("%d against %d. One of the two spells is lost, and the caster chooses which.", dilemma.Check.Total(), dilemma.Check.Against.Total())
	return panel{
		content: kit.Column(title(f.name(f.state().Turn.By)+" cannot hold both"), kit.Paragraph(result), kit.Flow(newSpell, lose(parry.LoseStayed, dilemma.Stayed))),
		buttons: []kit.Object{cancel}, enter: newSpell.OnTapped, focus: newSpell,
	}
}
