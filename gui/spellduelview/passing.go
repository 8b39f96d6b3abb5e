package spellduelview

import (
	"slices"

	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/engine/view"
	"spellduel/gui/kit"
	"spellduel/gui/recordview"
)

// passTheLaptop is whether players type their own declarations, each in turn.
var passTheLaptop = campaign.Setting[bool]("pass-the-laptop")

// mayPass reports that at least two players are duelling.
func (r *round) mayPass() bool {
	state := r.duel.State()
	return len(slices.DeleteFunc(state.In(), func(seat engine.Seat) bool { return !state.Duelists[seat].PC })) >= 2
}

// Audience is the players while the laptop is in their hands.
func (r *round) Audience() view.Audience {
	if on, _ := passTheLaptop.Get(r.Campaign); on && r.mayPass() && !r.duel.State().Outcome.Over() {
		return view.Players
	}
	return view.GM
}

func (r *round) passCheck() kit.Object {
	check := kit.NewCheck("Pass the laptop", r.passing, func(on bool) {
		if r.Stored(passTheLaptop.Set(r.Campaign, on)) {
			r.table.Show()
		}
	})
	kit.ShowIf(r.mayPass(), check)
	return check
}

// covered reports that the next slip is not yet in its owner's hands.
func (r *round) covered() bool { return r.passing && !r.draft.Revealed && r.holder != r.open }

func (r *round) uncover() {
	r.holder = r.open
	r.redraw()
}

// cover hides every slip while the laptop changes hands.
func (r *round) cover() kit.Object {
	who := kit.Shortened(r.board[r.open].Name, 30)
	if !r.duel.State().Duelists[r.open].PC {
		who = "the GM"
	}
	return kit.Panel(kit.Empty("Pass the laptop to "+who, "Nobody's declaration is on screen.", kit.Primary("Ready (Enter)", r.uncover)))
}

// onlooker is all that the holder of the laptop sees of everyone else.
func (r *round) onlooker() kit.Object {
	rows := kit.Spaced(14)
	for _, d := range r.board {
		if r.draft.Slips[d.Seat].Locked && !d.Out {
			d.Conditions = append(slices.Clone(d.Conditions), "Has committed")
		}
		rows.Add(recordview.Standing(d))
	}
	return kit.Panel(kit.Scroll(rows))
}

// Stage is the duel for the players' window, with the round as far as they may see it.
func (r *round) Stage() view.Stage {
	var round view.Underway
	if state := r.duel.State(); r.draft != nil && !state.Outcome.Over() {
		round.Committed = slices.DeleteFunc(state.In(), func(seat engine.Seat) bool { return !r.draft.Slips[seat].Locked })
		if r.draft.Revealed {
			round.Revealed, round.Rolls = r.input().Declarations, r.draft.Rolls
		}
	}
	return view.SpellduelStage(r.duel.Record(), round)
}
