package campaign

import (
	"database/sql"

	"spellduel/engine"
	"spellduel/roster"
)

// daysPassed counts from the campaign's first day.
var daysPassed = Setting[int]("days-passed")

// Day is the campaign's day, from 1.
func (c *Campaign) Day() (int, error) {
	days, err := daysPassed.Get(c)
	return days + 1, err
}

// Passage is time that has passed, with what it takes to turn it back.
type Passage struct {
	Days int
	// before holds the sheets that changed as they were, under the revisions that they now have.
	before []roster.Caster
}

// Changed counts the casters who rested or healed.
func (p Passage) Changed() int { return len(p.before) }

// Pass lets days go by for the whole roster. With 0 days, everyone only rests.
func (c *Campaign) Pass(days int) (Passage, error) {
	if err := engine.InRange("the number of days", days, 0, roster.MaxDays); err != nil {
		return Passage{}, err
	}
	casters, err := c.Casters()
	if err != nil {
		return Passage{}, err
	}
	passage := Passage{Days: days}
	var changed []roster.Caster
	for _, caster := range casters {
		if caster.Rested() && (days == 0 || !caster.Hurt() && caster.Now.HP == nil && caster.Now.Attributes == roster.Scores{}) {
			continue
		}
		before := caster.Clone()
		if before.Revision++; days == 0 {
			caster.Rest()
		} else {
			caster.Recover(days)
		}
		passage.before, changed = append(passage.before, before), append(changed, caster)
	}
	return passage, c.moveCalendar(days, changed)
}

// TurnBack undoes a passage, unless one of its sheets has changed since.
func (c *Campaign) TurnBack(passage Passage) error {
	return c.moveCalendar(-passage.Days, passage.before)
}

func (c *Campaign) moveCalendar(days int, casters []roster.Caster) error {
	return c.write(func(tx *sql.Tx) error {
		for _, caster := range casters {
			if _, err := saveCaster(tx, caster); err != nil {
				return err
			}
		}
		_, err := tx.Exec(`INSERT INTO settings (name, body) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET body = body + ?2`, string(daysPassed), days)
		return err
	})
}
