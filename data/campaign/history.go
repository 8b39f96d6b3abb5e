package campaign

import (
	"database/sql"
	"fmt"
	"time"

	"spellduel/engine"
	"spellduel/engine/view"
)

// Listing is a duel as the history lists it.
type Listing struct {
	ID DuelID
	engine.Summary
	Started, Played time.Time
}

const listings = `SELECT id, summary, started, played FROM duels WHERE deleted IS NULL`

// History lists every duel, the last played first.
func (c *Campaign) History() ([]Listing, error) {
	return collect(c.db, scanListing, listings+` ORDER BY played DESC, id DESC`)
}

// Paused lists at most so many duels that are not over, the last played first.
func (c *Campaign) Paused(most int) ([]Listing, error) {
	return collect(c.db, scanListing, listings+` AND summary ->> '$.outcome' IS NULL ORDER BY played DESC, id DESC LIMIT ?`, most)
}

// DuelsOf lists one caster's duels, the last played first.
func (c *Campaign) DuelsOf(caster engine.CasterID) ([]Listing, error) {
	// A name cannot fake this text, since its quotes are escaped.
	return collect(c.db, scanListing, listings+` AND instr(summary, ?) ORDER BY played DESC, id DESC`, fmt.Sprintf(`"caster":%d,`, caster))
}

// Listing finds one duel in the history.
func (c *Campaign) Listing(id DuelID) (Listing, error) {
	found, err := collect(c.db, scanListing, listings+` AND id = ?`, id)
	if err != nil || len(found) == 0 {
		return Listing{}, engine.FirstError(err, fmt.Errorf("the history has no duel %d", id))
	}
	return found[0], nil
}

// DeleteDuel takes a duel out of the history.
func (c *Campaign) DeleteDuel(id DuelID) error {
	_, err := c.db.Exec(`UPDATE duels SET deleted = ? WHERE id = ?`, c.now().Unix(), id)
	return explain(err)
}

func scanListing(rows *sql.Rows, l *Listing) error {
	var started, played int64
	err := rows.Scan(&l.ID, asJSON(&l.Summary), &started, &played)
	l.Started, l.Played = time.Unix(started, 0), time.Unix(played, 0)
	return err
}

// View words a duel of the history for an audience.
func (c *Campaign) View(id DuelID, audience view.Audience) (view.Duel, error) {
	if listing, err := c.Listing(id); err == nil && listing.System == engine.PF1 {
		fight, err := c.Fight(id)
		if err != nil {
			return view.Duel{}, err
		}
		return view.Parry(fight.Record(), audience), nil
	}
	duel, err := c.Spellduel(id)
	if err != nil {
		return view.Duel{}, err
	}
	return view.Spellduel(duel.Record(), audience), nil
}
