package recordview

import (
	"errors"
	"strings"

	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/gui/kit"
)

// Die asks for one roll. An NPC's blank die is rolled by the app; a player's waits, unless R is pressed.
type Die struct {
	*kit.Field
	request dice.Request
	players bool
	roller  dice.Random
	give    func(dice.Roll)
}

// NewDie makes the field. Typed hears each key, and give the roll.
func NewDie(request dice.Request, players bool, roller dice.Random, text string, typed func(string), give func(dice.Roll)) *Die {
	d := &Die{Field: kit.NewNumber("", text, typed).Named("die"), request: request, players: players, roller: roller, give: give}
	d.TabEnters = true
	d.OnRune = func(key rune) bool {
		rolls := key == 'r' || key == 'R'
		if rolls {
			d.Roll()
		}
		return rolls
	}
	return d
}

// Hint says what the field takes.
func (d *Die) Hint() string {
	if d.players {
		return "The player rolls. R lets the app do it."
	}
	return "Type the die, or leave it blank and the app rolls."
}

// Roll lets the app throw it.
func (d *Die) Roll() { d.give(d.roller.Throw(d.request)) }

// Submit gives the typed roll, or says why it cannot.
func (d *Die) Submit() error {
	text := strings.TrimSpace(d.Text)
	switch total, err := kit.Points("a die", text); {
	case text == "" && d.players:
		return errors.New("this die is a player's: type it, or press R to roll it")
	case text == "":
		d.Roll()
	case engine.FirstError(err, d.request.Dice.Allow(total)) != nil:
		return engine.FirstError(err, d.request.Dice.Allow(total))
	default:
		d.give(dice.Roll{Label: d.request.Label, Dice: d.request.Dice, Total: total, Typed: true})
	}
	return nil
}
