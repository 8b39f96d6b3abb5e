package spellduelview

import (
	"errors"
	"fmt"

	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/engine/spellduel"
	"spellduel/engine/view"
	"spellduel/gui/kit"
	"spellduel/gui/recordview"
	"spellduel/roster"
)

// termsPage is the stake, place and time with who decides each, beside the rules that the duel will keep.
func (c *Challenge) termsPage() kit.Object {
	terms := &c.plan().Terms
	tick := func(words string, place *bool) kit.Object {
		return kit.NewCheck(words, *place, func(on bool) {
			*place = on
			c.edited()
		})
	}
	reminder := kit.Hint("").Lines(5)
	c.watchers = append(c.watchers, func() { reminder.Set(c.reminder()) })
	agreed := kit.Spaced(12,
		c.termRow(spellduel.Stake, "What the loser takes: exile, a year's service…", &terms.Stake),
		c.termRow(spellduel.Place, "Where they meet", &terms.Place),
		c.termRow(spellduel.Time, "When", &terms.Time),
		c.tieBreakers(),
		kit.Spaced(0, tick("Magic items are allowed (weapons never are)", &terms.Items),
			tick("It is a trial, not a private quarrel", &terms.Trial), tick("There is less than a day's notice", &terms.ShortNotice)),
		kit.Inset(kit.Sunken, reminder))
	rules := RulingsForm(&c.plan().Preset, &c.plan().Rulings, c.edited)
	return kit.Spaced(10,
		kit.Grow(kit.Columns(kit.Grow(kit.Panel(kit.Column(kit.Heading("Terms"), kit.Grow(kit.Scroll(agreed))))),
			kit.Grow(kit.Panel(kit.Column(kit.Heading("Rules"), kit.Grow(kit.Scroll(rules))))))),
		recordview.Footer(kit.NewButton("The defender refuses…", c.decline), kit.Grow(c.problem), kit.Primary("Accept (Enter)", c.accept)))
}

func (c *Challenge) reminder() string {
	text := "The challenger is bound already. A defender may refuse at no cost in the rules. Schools mostly forbid their students to duel, and whoever preys on novices is challenged in turn."
	if c.plan().Terms.ShortNotice {
		return "Less than a day's notice is unusual, but allowed. " + text
	}
	return text
}

// termRow is one term, with who decides it and why. The GM may name someone else.
func (c *Challenge) termRow(term spellduel.Term, placeholder string, text *string) kit.Object {
	labels, seats := roster.Labels(c.casters), []engine.Seat{}
	for seat := range labels {
		seats = append(seats, engine.Seat(seat))
	}
	why := kit.Hint("")
	chooser := kit.NewChoice(seats, func(seat engine.Seat) string { return labels[seat] }, engine.Nobody, func(seat engine.Seat) {
		terms := &c.plan().Terms
		if terms.Choosers == nil {
			terms.Choosers = map[spellduel.Term]spellduel.Choice{}
		}
		terms.Choosers[term] = spellduel.Choice{Seat: seat, Why: spellduel.NamedByGM}
		if byRule, err := c.byRule(term); err == nil && byRule.Seat == seat {
			delete(terms.Choosers, term)
		}
		c.edited()
	})
	c.watchers = append(c.watchers, func() {
		choice, err := c.byRule(term)
		if named, overruled := c.plan().Terms.Choosers[term]; overruled {
			choice, err = named, nil
		}
		if err != nil {
			chooser.Put(engine.Nobody)
			why.Set("decides, once the levels are known")
			return
		}
		chooser.Put(choice.Seat)
		why.Set("decides, as " + string(choice.Why))
	})
	field := kit.NewField(placeholder, *text, func(typed string) {
		*text = typed
		c.edited()
	}).Named(kit.Capitals(term))
	return kit.Spaced(4, kit.Row(kit.Wide(52, kit.Label(kit.Capitals(term)).Bold()), kit.Grow(field)), kit.Row(kit.Wide(52, kit.Label("")), chooser, kit.Grow(why)))
}

func (c *Challenge) byRule(term spellduel.Term) (spellduel.Choice, error) {
	setup, _, err := c.setup()
	if err != nil {
		return spellduel.Choice{}, err
	}
	return spellduel.Chooser(term, setup.Duelists)
}

// tieBreakers asks for a level or an age only when it would decide a term. A field that has appeared stays.
func (c *Challenge) tieBreakers() kit.Object {
	fields, asked := kit.Flow(), map[string]bool{}
	fields.Hide()
	ask := func(seat engine.Seat, what string, high int, place func(*roster.Caster) *int) {
		caption := kit.Shortened(roster.Labels(c.casters)[seat], 24) + "'s " + what
		if asked[caption] {
			return
		}
		asked[caption] = true
		caster := &c.casters[seat]
		field := c.mistyped.Watch(kit.NewNumber("", "", nil), kit.IntoNumber(caption, 1, high, place(caster)), func() {
			c.desk.Stored(c.desk.Campaign.SaveCasters(caster))
			for i := range c.casters { // one sheet may stand for several duelists
				if c.casters[i].ID == caster.ID {
					c.casters[i] = *caster
				}
			}
			c.update()
		})
		fields.Add(kit.Captioned(caption, field))
		fields.Show()
	}
	c.watchers = append(c.watchers, func() {
		for _, term := range spellduel.AllTerms() {
			choice, err := c.byRule(term)
			if need, lacking := errors.AsType[*spellduel.Need](err); lacking {
				ask(need.Seat, "level", engine.MaxLevel, func(caster *roster.Caster) *int { return &caster.Level })
			}
			for _, seat := range choice.Ageless {
				ask(seat, "age", engine.MaxNumber, func(caster *roster.Caster) *int { return &caster.Age })
			}
		}
	})
	return fields
}

// accept reads the geas back before it binds.
func (c *Challenge) accept() {
	setup, masks, err := c.setup()
	var first spellduel.Step
	if err = engine.FirstError(c.mistyped.First(), err); err == nil {
		first, err = spellduel.Begin(setup)
	}
	if need, lacking := errors.AsType[*spellduel.Need](err); lacking {
		err = fmt.Errorf("type %s: it decides %s", need.What(), need.For)
	}
	if err != nil {
		c.refuse(err)
		return
	}
	record := spellduel.Record{Masks: masks, Steps: []spellduel.Step{first}}
	c.desk.Open(&kit.Dialog{
		Title: "Read the geas aloud", Confirm: "Begin round 1", Width: 560, OnConfirm: func() error { return c.start(record) },
		Content: kit.Column(recordview.Oath(recordview.Brief(view.Spellduel(record, view.Players)).Oath), kit.Hint("From here the only way out is to take the stake.")),
	})
}

// decline records a refusal, with what follows from it.
func (c *Challenge) decline() {
	labels := roster.Labels(c.casters)
	var defenders []engine.Seat
	for seat, entrant := range c.plan().Entrants {
		if entrant.Role == spellduel.Defender {
			defenders = append(defenders, engine.Seat(seat))
		}
	}
	who := kit.NewChoice(defenders, func(seat engine.Seat) string { return labels[seat] }, defenders[0], nil)
	follows, note := "Refusing may cost standing, or experience.", kit.NewField("For your own record", "", nil)
	if c.plan().Terms.Trial {
		follows = "In a trial, whoever refuses is treated as the accused."
	}
	c.desk.Open(&kit.Dialog{
		Title: "Record a refusal", Confirm: "Record",
		Content: kit.Column(kit.Hint(follows), kit.Captioned("Who refuses", who), kit.Captioned("What follows", note)),
		OnConfirm: func() error {
			setup, masks, err := c.setup()
			if err != nil {
				return err
			}
			refusal, err := spellduel.Refuse(setup, who.Value(), note.Text)
			if err != nil {
				return err
			}
			return c.start(spellduel.Record{Masks: masks, Steps: []spellduel.Step{refusal}})
		},
	})
}

func (c *Challenge) start(record spellduel.Record) error {
	duel, err := campaign.Start(c.desk.Campaign, record, c.prepared.ID)
	if c.desk.Stored(err) {
		c.OnBegun(duel)
	}
	return err
}
