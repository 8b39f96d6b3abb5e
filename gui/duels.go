package gui

import (
	"spellduel/data/campaign"
	"spellduel/gui/spellduelview"
	"spellduel/roster"
)

// onTable is the duel to come back to at the next launch.
var onTable = campaign.Setting[campaign.DuelID]("on-table")

func (w *Window) resume() {
	id, err := onTable.Get(w.campaign)
	if listing, missing := w.campaign.Listing(id); err == nil && missing == nil && !listing.Outcome.Over() {
		w.openDuel(id)
	}
	if w.duel == nil {
		w.showDuel(newLobby(w))
	}
}

func (w *Window) showDuel(duel screen) {
	w.duel = duel
	w.goTo(duelPlace)
}

func (w *Window) openLobby() {
	w.host.Stored(onTable.Set(w.campaign, 0))
	w.showDuel(newLobby(w))
}

func (w *Window) openDuel(id campaign.DuelID) {
	duel, err := w.campaign.Spellduel(id)
	if !w.host.Failed(err) {
		w.playSpellduel(duel, nil)
	}
}

func (w *Window) playSpellduel(duel *campaign.Spellduel, withdraw func()) {
	w.host.Stored(onTable.Set(w.campaign, duel.ID()))
	table := spellduelview.Open(w.desk(), duel, w.roller)
	table.OnWithdraw = withdraw
	w.showDuel(table)
}

func (w *Window) newSpellduel() {
	w.prepareSpellduel(campaign.Prepared[roster.Challenge]{Plan: roster.NewChallenge()})
}

func (w *Window) prepareSpellduel(prepared campaign.Prepared[roster.Challenge]) {
	challenge := spellduelview.NewChallenge(w.desk(), prepared)
	challenge.OnBegun = func(duel *campaign.Spellduel) {
		w.playSpellduel(duel, func() {
			again := campaign.Prepared[roster.Challenge]{Plan: challenge.Plan()}
			if w.host.Stored(campaign.Challenges.Save(w.campaign, &again)) && w.host.Stored(w.campaign.DeleteDuel(duel.ID())) {
				w.prepareSpellduel(again)
			}
		})
	}
	w.showDuel(challenge)
}

// loadSample adds the sample casters, and opens their duel at its terms.
func (w *Window) loadSample() {
	prepared, err := w.campaign.AddSample()
	if w.host.Stored(err) {
		w.prepareSpellduel(prepared)
	}
}
