package spellduelview

import (
	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/engine/spellduel"
	"spellduel/gui/recordview"
	"spellduel/roster"
)

// Challenge is a spellduel before it begins.
type Challenge struct {
	*recordview.Preparation[roster.Challenge]
	// OnBegun is given the duel once it has been accepted or refused.
	OnBegun func(*campaign.Spellduel)
}

// NewChallenge opens a prepared duel, or a new one.
func NewChallenge(desk recordview.Desk, prepared campaign.Prepared[roster.Challenge]) *Challenge {
	c := &Challenge{}
	c.Preparation = recordview.NewPreparation(desk, campaign.Challenges, prepared, c)
	return c
}

func (c *Challenge) Sheets() ([]roster.Caster, error) { return c.Desk.Campaign.Entrants(*c.Plan()) }

func (c *Challenge) Heading() (string, string, [4]string) {
	return Title(*c.Plan(), c.Casters), "Spellduel", [4]string{"Duelists", "Terms", "Rounds", "Aftermath"}
}

// setup is the duel as it would begin.
func (c *Challenge) setup() (spellduel.Setup, engine.Masks, error) {
	lore, err := c.Desk.Campaign.Lore()
	if err != nil {
		return spellduel.Setup{}, nil, err
	}
	return c.Plan().Setup(c.Casters, lore)
}

// Unready leaves out a level that is needed to choose a term: that can wait for the terms.
func (c *Challenge) Unready() error {
	setup, _, err := c.setup()
	if err != nil {
		return err
	}
	setup.Terms.Choosers = map[spellduel.Term]spellduel.Choice{}
	for _, term := range spellduel.AllTerms() {
		setup.Terms.Choosers[term] = spellduel.Choice{Why: spellduel.NamedByGM}
	}
	_, err = spellduel.Begin(setup)
	return err
}

// Title says who challenges whom in a prepared duel.
func Title(plan roster.Challenge, casters []roster.Caster) string {
	duelists, roles := make([]spellduel.Duelist, len(plan.Entrants)), map[spellduel.Role]bool{}
	for i, entrant := range plan.Entrants {
		duelists[i].Role, roles[entrant.Role] = entrant.Role, true
	}
	switch {
	case len(duelists) == 0:
		return "A new spellduel"
	case len(roles) < 2:
		return "A spellduel for " + engine.List(roster.Labels(casters), "and")
	default:
		return spellduel.Title(duelists, roster.Labels(casters))
	}
}

// Advance presses the page's main button.
func (c *Challenge) Advance() {
	if c.OnTerms {
		c.accept()
	} else {
		c.Turn(1)
	}
}
