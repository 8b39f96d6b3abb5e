package parryview

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/parry"
	"spellduel/engine/view"
	"spellduel/gui/kit"
)

// reactionDraft is how far the GM has gone round those who could meet one spell.
type reactionDraft struct {
	Spell    parry.SpellID `json:"spell,omitempty"`
	Defender *engine.Seat  `json:"defender,omitempty"`
	// Passed is who lets it come; Unstudied is who does not try to identify it.
	Passed    []engine.Seat `json:"passed,omitempty"`
	Unstudied []engine.Seat `json:"unstudied,omitempty"`
	// Peek shows the ranking to the GM although the defender has not identified the spell.
	Peek   bool   `json:"peek,omitempty"`
	Filter string `json:"filter,omitempty"`
	Choice int    `json:"choice,omitempty"`
	// Advised is that the highlight has been put on the advice, so that it is the GM's from then on.
	Advised bool `json:"advised,omitempty"`
	// Variant and Slot amend the chosen spell. Made is one that the GM has just described.
	Variant *bool        `json:"variant,omitempty"`
	Slot    int          `json:"slot,omitempty"`
	Made    *parry.Spell `json:"made,omitempty"`
}

// reaction is one incoming spell, and the combatant whose move it is.
type reaction struct {
	*fight
	spell parry.Flight
	by    engine.Seat
}

func (r reaction) progress() *reactionDraft { return &r.draft().Reaction }

// barred says why a combatant can neither counter nor parry, or nil.
func (r reaction) barred(seat engine.Seat, override bool) error {
	state := r.state()
	if state.CanCounter(seat, r.spell) == nil {
		return nil
	}
	err := state.CanParry(seat, r.spell, override)
	light := slices.ContainsFunc(state.Combatants[seat].Castings, func(c parry.Casting) bool { return c.Light })
	if err == nil && !override && !light && len(state.Options(seat, r.spell, false)) == 0 {
		return &engine.Breach{By: seat, Rule: parry.SpellsRule, Reason: "no spell is left to parry with", Waivable: true}
	}
	return err
}

// waiting lists who has still to answer the spell. Readied counterspells come before parries.
func (r reaction) waiting() []engine.Seat {
	state := r.state()
	waiting := slices.DeleteFunc(state.In(), func(seat engine.Seat) bool {
		return slices.Contains(r.progress().Passed, seat) || r.barred(seat, false) != nil
	})
	rank := func(seat engine.Seat) int { return map[bool]int{false: 1}[state.CanCounter(seat, r.spell) == nil] }
	slices.SortStableFunc(waiting, func(a, b engine.Seat) int { return rank(a) - rank(b) })
	return waiting
}

func (f *fight) reactionPanel(spell parry.Flight) panel {
	r := reaction{fight: f, spell: spell, by: engine.Nobody}
	if r.progress().Spell != spell.ID {
		*r.progress() = reactionDraft{Spell: spell.ID}
	}
	if chosen := r.progress().Defender; chosen != nil && f.state().Combatants[*chosen].In() {
		r.by = *chosen
	} else if waiting := r.waiting(); len(waiting) > 0 {
		r.by = waiting[0]
	}
	var p panel
	switch {
	case r.by == engine.Nobody:
		p = r.nobodyPanel(kit.Hint("Nobody is left to meet it. To overrule that, tick Override and click a name."))
	case f.state().CanIdentify(r.by, spell) == nil && !slices.Contains(r.progress().Unstudied, r.by):
		p = r.identifyPanel()
	case r.barred(r.by, f.draft().Override) != nil:
		p = r.nobodyPanel(kit.Paragraph(r.whyNot(r.by)).In(kit.Bad))
	default:
		p = r.optionsPanel()
	}
	p.content, p.crowded = kit.Spaced(6, r.heading(), r.defenders(), kit.Grow(p.content)), true
	return p
}

func (r reaction) heading() kit.Object {
	verb, at := "casts", ""
	if r.spell.Reactivated {
		verb = "reactivates"
	}
	if len(r.spell.Targets) > 0 {
		at = " at " + r.names(r.spell.Targets)
	}
	about := fmt.Sprintf("%s %d, %s, caster level %d", engine.Capital(string(r.spell.Spell.School)), r.spell.Spell.Level, r.spell.Magic, r.spell.CasterLevel)
	return kit.Spaced(0, title(fmt.Sprintf("%s %s %s%s", r.name(r.spell.Caster), verb, r.spell.Spell.Name, at)).Lines(1), kit.Hint(about).Lines(1))
}

func (r reaction) known() bool { return r.progress().Peek || slices.Contains(r.spell.Identified, r.by) }

func (r reaction) whyNot(seat engine.Seat) string {
	if breach, ok := errors.AsType[*engine.Breach](r.barred(seat, false)); ok {
		return fmt.Sprintf("%s cannot parry (%s): %s.", r.name(seat), breach.Rule, breach.Reason)
	}
	return ""
}

// defenders is a tab for each who could do something about the spell, and a line for each target who cannot.
func (r reaction) defenders() kit.Object {
	state, tabs, reasons := r.state(), kit.Flow(), kit.Spaced(0)
	for _, seat := range state.In() {
		targeted := slices.Contains(r.spell.Targets, seat)
		if seat == r.spell.Caster || !targeted && !r.draft().Override && state.CanCounter(seat, r.spell) != nil && state.CanIdentify(seat, r.spell) != nil {
			continue
		}
		status := ""
		switch {
		case slices.Contains(r.spell.Tried, seat):
			status = "failed"
		case slices.Contains(r.progress().Passed, seat):
			status = "passed"
		case state.CanCounter(seat, r.spell) == nil:
			status = "readied"
		case !targeted:
			status = "watching"
		case r.barred(seat, false) != nil && seat != r.by && len(reasons.Objects) < 3:
			reasons.Add(kit.Hint(r.whyNot(seat)).Lines(1))
			fallthrough
		case r.barred(seat, false) != nil:
			status = "cannot"
		}
		tab := kit.NewTile(kit.Raised, kit.Pad(9, 3, kit.Line(kit.Dotted(r.name(seat), status)).UpTo(170).Sized(kit.Small).Bold().In(kit.SeatColor(seat))), func() {
			r.change(func() { r.turnTo(&seat) })
		})
		tab.Name = "Turn to " + r.name(seat)
		if seat == r.by {
			tab.Paint(kit.Raised, kit.Gold)
		}
		tabs.Add(tab)
	}
	if len(tabs.Objects) > 8 {
		return kit.Tall(kit.Scaled(56), kit.Scroll(kit.Spaced(4, tabs, reasons)))
	}
	kit.ShowIf(len(tabs.Objects) > 1 || r.by == engine.Nobody, tabs)
	return kit.Spaced(4, tabs, reasons)
}

func (r reaction) turnTo(seat *engine.Seat) {
	was := *r.progress()
	*r.progress(), r.draft().Typing = reactionDraft{Spell: was.Spell, Defender: seat, Passed: was.Passed, Unstudied: was.Unstudied}, ""
	r.draft().Suggest = false
}

// land lets the spell take effect. A long casting stays open, and the turn goes on.
func (r reaction) land() {
	if r.spell.Long {
		r.change(func() { *r.progress() = reactionDraft{} })
	} else {
		r.do(parry.Input{Land: r.spell.ID})
	}
}

func (r reaction) landWords() string {
	return map[bool]string{true: "Not now", false: "Let it land"}[r.spell.Long]
}

// last reports that nobody else is still to answer.
func (r reaction) last() bool {
	return !slices.ContainsFunc(r.waiting(), func(seat engine.Seat) bool { return seat != r.by })
}

// pass goes on to the next defender, or lets the spell land after the last.
func (r reaction) pass() {
	if r.last() {
		r.land()
		return
	}
	r.change(func() {
		r.progress().Passed = append(r.progress().Passed, r.by)
		r.turnTo(nil)
	})
}

func (r reaction) nobodyPanel(why kit.Object) panel {
	main := kit.Primary(cmp.Or(map[bool]string{false: "Next defender"}[r.last()], r.landWords())+" (Enter)", r.pass)
	return panel{content: kit.Column(r.identified(), why), buttons: []kit.Object{main}, enter: r.pass, focus: main}
}

func (r reaction) identifyPanel() panel {
	request := dice.Request{Label: parry.Label(parry.IdentifyRoll, 0), Dice: dice.D20, Thrower: int(r.by)}
	die := r.newDie(request, func(roll dice.Roll) {
		if r.barred(r.by, r.draft().Override) == nil {
			r.progress().Defender = &r.by
		} else {
			r.progress().Defender = nil
		}
		r.do(parry.Input{Identify: &parry.Identify{By: r.by, Spell: r.spell.ID}}, roll)
	})
	skip := func() {
		r.change(func() { r.progress().Unstudied, r.draft().Typing = append(r.progress().Unstudied, r.by), "" })
	}
	rolls := die.OnRune
	die.OnRune = func(key rune) bool {
		if key == 's' || key == 'S' {
			skip()
			return true
		}
		return rolls(key)
	}
	submit := func() { r.submit(die) }
	bonus := kit.Hint("+ " + view.Terms(r.state().IdentifyOdds(r.by, r.spell).Bonus) + " against 15 + the spell's level")
	return panel{
		content: kit.Column(kit.Row(kit.Line(r.name(r.by)+"'s Spellcraft d20").UpTo(230), die.Field, kit.Grow(bonus)), kit.Row(kit.NewButton("Roll (R)", die.Roll), kit.NewButton("Skip (S)", skip))),
		buttons: []kit.Object{kit.NewButton(r.landWords(), r.land), kit.Primary("Identify (Enter)", submit)},
		enter:   submit, focus: die.Field, hint: die.Hint(),
	}
}

// identified says how his Spellcraft check went, if he made one.
func (r reaction) identified() kit.Object {
	line := kit.Line("").Sized(kit.Small)
	switch {
	case slices.Contains(r.spell.Identified, r.by):
		line.Say(r.name(r.by)+" has identified it.", kit.Good)
	case slices.Contains(r.spell.Studied, r.by):
		line.Say(r.name(r.by)+" failed to identify it.", kit.Bad)
	case r.by != engine.Nobody && r.state().Combatants[r.by].Spellcraft == nil && r.state().CanCounter(r.by, r.spell) == nil:
		return kit.Row(kit.Grow(kit.Hint("With no Spellcraft, only dispel magic can counter it. Shift+Tab to give the bonus.").In(kit.Gold)),
			kit.Label("Spellcraft").Sized(kit.Small).In(kit.Muted), r.spellcraftField(r.by))
	default:
		line.Hide()
	}
	return line
}
