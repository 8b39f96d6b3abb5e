package spellduelview

import (
	"encoding/json"

	"fyne.io/fyne/v2"

	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/engine/spellduel"
	"spellduel/gui/kit"
	"spellduel/gui/recordview"
	"spellduel/roster"
)

// Challenge is a spellduel before it begins: its duelists, then its terms. Every change is saved as a prepared duel.
type Challenge struct {
	*recordview.Frame
	desk     recordview.Desk
	prepared campaign.Prepared[roster.Challenge]
	casters  []roster.Caster
	onTerms  bool
	// earlier holds the plan as it was before each duelist was added or removed, for Undo.
	earlier []json.RawMessage
	// mistyped holds the fields whose text is not yet a figure.
	mistyped kit.Problems
	problem  *kit.Text
	watchers []func()
	// adding is the row that takes a new duelist, and add is what Enter does there.
	adding kit.Object
	add    func()
	// OnBegun is given the duel once it has been accepted or refused.
	OnBegun func(*campaign.Spellduel)
}

// NewChallenge opens a prepared duel, or a new one.
func NewChallenge(desk recordview.Desk, prepared campaign.Prepared[roster.Challenge]) *Challenge {
	c := &Challenge{desk: desk, prepared: prepared, onTerms: len(prepared.Plan.Entrants) >= spellduel.MinDuelists}
	c.Frame = recordview.NewFrame(c.Undo, nil, kit.NewButton("Close", desk.OnLeave))
	c.Redo.Hide()
	return c
}

// Object is the whole screen.
func (c *Challenge) Object() kit.Object { return c.Container }

// Plan is the duelists and terms as they now stand.
func (c *Challenge) Plan() roster.Challenge { return c.prepared.Plan }

func (c *Challenge) plan() *roster.Challenge { return &c.prepared.Plan }

// Show draws the current step, from the roster as it now stands.
func (c *Challenge) Show() {
	var err error
	if c.casters, err = c.desk.Campaign.Entrants(*c.plan()); c.desk.Failed(err) {
		return
	}
	c.mistyped, c.watchers, c.problem = kit.Problems{}, nil, kit.Hint("")
	steps := []recordview.Step{{Name: "Duelists", Open: func() { c.Turn(-1) }}, {Name: "Terms", Open: func() { c.Turn(1) }}, {Name: "Rounds"}, {Name: "Aftermath"}}
	var page kit.Object
	if c.onTerms && c.ready() == nil {
		c.SetSteps(1, steps...)
		page = c.termsPage()
	} else {
		c.onTerms = false
		c.SetSteps(0, steps...)
		page = c.duelistsPage()
	}
	c.SetPage(page)
	c.update()
	c.desk.FocusIn(page)
}

// setup is the duel as it would begin.
func (c *Challenge) setup() (spellduel.Setup, engine.Masks, error) {
	lore, err := c.desk.Campaign.Lore()
	if err != nil {
		return spellduel.Setup{}, nil, err
	}
	return c.plan().Setup(c.casters, lore)
}

// ready reports what keeps the duelists from talking terms. A level that is needed to choose one can wait for that page.
func (c *Challenge) ready() error {
	setup, _, err := c.setup()
	if err = engine.FirstError(c.mistyped.First(), err); err != nil {
		return err
	}
	setup.Terms.Choosers = map[spellduel.Term]spellduel.Choice{}
	for _, term := range spellduel.AllTerms() {
		setup.Terms.Choosers[term] = spellduel.Choice{Why: spellduel.NamedByGM}
	}
	_, err = spellduel.Begin(setup)
	return err
}

// edited saves the plan and updates the page in place.
func (c *Challenge) edited() {
	if c.prepared.ID != 0 || len(c.plan().Entrants) > 0 {
		c.desk.Stored(campaign.Challenges.Save(c.desk.Campaign, &c.prepared))
	}
	c.update()
}

func (c *Challenge) update() {
	c.Title.Set(Title(*c.plan(), c.casters))
	c.Subtitle.Set("Spellduel · kept among the prepared duels until it begins")
	c.Frame.Undo.Allow(len(c.earlier) > 0)
	c.problem.Complain(c.mistyped.First(), "")
	for _, watcher := range c.watchers {
		watcher()
	}
	c.desk.Redraw()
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

// reshape changes who takes part, which Undo can take back.
func (c *Challenge) reshape(change func() error) error {
	before, _ := json.Marshal(c.plan()) // plain data always encodes
	if err := change(); err != nil {
		return err
	}
	c.earlier = append(c.earlier, before)
	c.redraw()
	return nil
}

func (c *Challenge) redraw() {
	c.desk.Stored(campaign.Challenges.Save(c.desk.Campaign, &c.prepared))
	c.Show()
}

func (c *Challenge) refuse(err error) {
	c.problem.Complain(err, "")
	c.desk.Redraw()
}

// Undo takes back the last duelist added or removed.
func (c *Challenge) Undo() {
	if last := len(c.earlier) - 1; last >= 0 {
		*c.plan() = roster.Challenge{}
		c.desk.Failed(json.Unmarshal(c.earlier[last], c.plan()))
		c.earlier = c.earlier[:last]
		c.redraw()
	}
}

// Turn goes on to the terms, or back to the duelists.
func (c *Challenge) Turn(by int) {
	if err := c.ready(); by > 0 && err != nil {
		c.refuse(err)
		return
	}
	c.onTerms = by > 0
	c.Show()
}

// Advance presses the page's main button.
func (c *Challenge) Advance() {
	if c.onTerms {
		c.accept()
	} else {
		c.Turn(1)
	}
}

// Key hears what no widget took.
func (c *Challenge) Key(key fyne.KeyName) {
	switch {
	case !kit.IsEnter(key):
	case !c.onTerms && c.desk.Holds(c.adding):
		c.add()
	default:
		c.Advance()
	}
}
