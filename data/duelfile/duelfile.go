// Package duelfile plays a duel that is written as TOML, through the same rules as the window.
// This file picks the system; each system has its own files beside it.
package duelfile

import (
	"fmt"
	"slices"

	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/spellduel"
	"spellduel/engine/view"
	"spellduel/roster/sheet"
)

// Duel is a file, played as far as it goes.
type Duel struct {
	Spellduel spellduel.Record
}

// Play resolves a duel file. The roller throws the dice that the file leaves out.
func Play(path string, roller dice.Roller) (Duel, error) {
	duel, err := play(path, roller)
	if err != nil {
		return Duel{}, fmt.Errorf("%s: %w", path, err)
	}
	return duel, nil
}

func play(path string, roller dice.Roller) (Duel, error) {
	file, err := sheet.Read(path)
	if err != nil {
		return Duel{}, err
	}
	var system engine.System
	if err := sheet.Peek(file, "system", &system); err != nil {
		return Duel{}, err
	}
	if system == engine.PF1 {
		return Duel{}, fmt.Errorf("system: this version plays %q files, not %q", engine.CnC, system)
	}
	record, err := playSpellduel(file, roller)
	return Duel{Spellduel: record}, err
}

// View words the duel for an audience.
func (d Duel) View(audience view.Audience) view.Duel { return view.Spellduel(d.Spellduel, audience) }

// Save puts the duel in a campaign's history.
func (d Duel) Save(c *campaign.Campaign) (campaign.DuelID, error) {
	saved, err := campaign.Start(c, d.Spellduel, 0)
	if err != nil {
		return 0, err
	}
	return saved.ID(), nil
}

// names are a duel's duelists, by seat.
type names []string

// seat finds whom a key names.
func (n names) seat(key, name string) (engine.Seat, error) {
	if i := slices.IndexFunc(n, func(known string) bool { return engine.SameName(known, name) }); i >= 0 {
		return engine.Seat(i), nil
	}
	hint := engine.DidYouMean(name, n)
	if hint == "" {
		hint = "; the duelists are " + engine.List(n, "and")
	}
	return engine.Nobody, fmt.Errorf("%q: no duelist is called %.40q%s", key, name, hint)
}

// keys are those that one kind of entry must have, and those that it may.
type keys struct{ needs, takes []string }

// check refuses a key that is missing or out of place. The always keys fit every kind of entry.
func (k keys) check(kind string, given []string, always ...string) error {
	allowed := slices.Concat(always, k.needs, k.takes)
	for _, key := range given {
		if !slices.Contains(allowed, key) {
			return fmt.Errorf("%q does not belong to do = %q, which takes %s", key, kind, engine.List(allowed, "and"))
		}
	}
	for _, key := range k.needs {
		if !slices.Contains(given, key) {
			return fmt.Errorf("do = %q needs %q", kind, key)
		}
	}
	return nil
}
