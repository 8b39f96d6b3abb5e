package duelfile

import (
	"cmp"
	"errors"
	"fmt"

	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/parry"
	"spellduel/roster"
	"spellduel/roster/sheet"
)

// maxTurns is the most turns in a parry file.
const maxTurns = 10 * engine.MaxRounds

// parryFile is the file's top level. The json tags are its keys.
type parryFile struct {
	System  engine.System `json:"system"`
	Rulings parry.Rulings `json:"rulings"`
	// Terms make the fight a formal duel.
	Terms      *parryTerms `json:"terms"`
	Narration  string      `json:"narration"`
	Combatants []combatant `json:"duelist"`
	// Before is what the GM does before the first turn.
	Before []step `json:"before"`
	Turns  []turn `json:"turn"`
}

type parryTerms struct {
	Stake        string `json:"stake"`
	Place        string `json:"place"`
	Time         string `json:"time"`
	AllowHelp    bool   `json:"allow_help"`
	AllowWeapons bool   `json:"allow_weapons"`
	AllowSummons bool   `json:"allow_summons"`
}

type combatant struct {
	roster.Caster
	Side            string `json:"side"`
	InitiativeCount *int   `json:"initiative_count"`
	InitiativeDie   *int   `json:"initiative_die"`
	// Late waits for a step that has him join.
	Late bool `json:"late"`
}

type turn struct {
	By        string `json:"by"`
	Narration string `json:"narration"`
	Steps     []step `json:"steps"`
	// After is what the GM does once the turn has ended.
	After []step `json:"after"`
	// Open leaves the last turn under way.
	Open bool `json:"open"`
}

// referee plays a parry file step by step.
type referee struct {
	parry.Record
	// names are those who have entered, by seat; everyone is all those of the file, beside their entries.
	names, everyone names
	entries         []combatant
	roller          dice.Roller
	// givenUp is the spell that this turn's caster gave up, to keep another.
	givenUp *parry.Flight
}

func playFight(source sheet.File, roller dice.Roller) (parry.Record, error) {
	var file parryFile
	if err := sheet.Decode(source, &file); err != nil {
		return parry.Record{}, err
	}
	if err := engine.FirstError(
		engine.InRange("the number of [[duelist]] tables", len(file.Combatants), parry.MinCombatants, parry.MaxCombatants),
		engine.InRange("the number of turns", len(file.Turns), 0, maxTurns)); err != nil {
		return parry.Record{}, err
	}
	r := referee{roller: roller, entries: file.Combatants}
	if err := r.begin(file); err != nil {
		return parry.Record{}, err
	}
	if err := r.playSteps(file.Before); err != nil {
		return parry.Record{}, fmt.Errorf("before turn 1, %w", err)
	}
	for i, t := range file.Turns {
		if err := r.playTurn(t, i == len(file.Turns)-1); err != nil {
			return parry.Record{}, fmt.Errorf("%s, %w", numbered("turn", i, t.By), err)
		}
	}
	return r.Record, nil
}

func (r *referee) begin(file parryFile) error {
	setup := parry.Setup{Rulings: file.Rulings}
	if t := file.Terms; t != nil {
		setup.Terms = parry.Terms{
			Formal: true, Stake: t.Stake, Place: t.Place, Time: t.Time, AllowHelp: t.AllowHelp, AllowWeapons: t.AllowWeapons, AllowSummons: t.AllowSummons,
		}
	}
	r.Masks = engine.Masks{}
	initiative := initiativeDice{then: r.roller, faces: map[int]*int{}}
	for _, entry := range file.Combatants {
		if err := r.everyone.admit(entry.Name); err != nil {
			return err
		}
		c, err := entry.enter()
		if err != nil {
			return err
		}
		if r.everyone = append(r.everyone, entry.Name); !entry.Late {
			initiative.faces[len(r.names)] = entry.InitiativeDie
			setup.Combatants = append(setup.Combatants, c)
			r.seat(entry)
		}
	}
	first, err := parry.Begin(setup, initiative)
	if err != nil {
		return err
	}
	r.Steps = append(r.Steps, first)
	return r.narrate(file.Narration)
}

func (r *referee) seat(entry combatant) {
	r.names, r.Masks[entry.Name] = append(r.names, entry.Name), entry.Mask()
}

func (c combatant) enter() (parry.Combatant, error) {
	if c.InitiativeCount != nil && c.InitiativeDie != nil {
		return parry.Combatant{}, fmt.Errorf(`%s: give "initiative_count" or "initiative_die", not both`, c.Name)
	}
	if err := allowFaces("initiative_die", faceOf(c.InitiativeDie)); err != nil {
		return parry.Combatant{}, fmt.Errorf("%s, %w", c.Name, err)
	}
	c.System = cmp.Or(c.System, engine.PF1)
	entered, err := c.Combatant()
	entered.Side, entered.Initiative = c.Side, c.InitiativeCount
	return entered, err
}

func (r *referee) playTurn(t turn, last bool) error {
	switch {
	case t.By == "":
		return errors.New(`a turn needs "by"`)
	case t.Open && (!last || t.After != nil):
		return errors.New(`only the last turn can be "open", and nothing comes "after" it`)
	}
	by, err := r.names.seat("by", t.By)
	if err == nil {
		err = r.apply(parry.Input{Turn: &parry.TurnStart{By: by}}, nil)
	}
	if err != nil {
		return err
	}
	r.givenUp = nil
	if err := engine.FirstError(r.narrate(t.Narration), r.playSteps(t.Steps)); err != nil {
		return err
	}
	// Starting the next turn ends this one.
	if (last || t.After != nil) && !t.Open && !r.State().Outcome.Over() {
		if err := r.apply(parry.Input{Turn: &parry.TurnStart{By: engine.Nobody}}, nil); err != nil {
			return err
		}
	}
	if err := r.playSteps(t.After); err != nil {
		return fmt.Errorf("after it, %w", err)
	}
	return nil
}

// apply plays one input with the file's faces, in the order that the rules ask for them.
func (r *referee) apply(input parry.Input, faces []int) error {
	next, err := parry.Apply(r.State(), input, listedDice{faces: faces, then: r.roller})
	if breach, ok := errors.AsType[*engine.Breach](err); ok && breach.Waivable {
		return fmt.Errorf("%w (override = true allows it)", err)
	}
	if err == nil {
		r.Steps = append(r.Steps, next)
	}
	return err
}

// narrate adds to the description of the latest step.
func (r *referee) narrate(narration string) error {
	latest := &r.Steps[len(r.Steps)-1]
	if latest.Narration != "" && narration != "" {
		latest.Narration += " "
	}
	latest.Narration += narration
	return engine.Fits("the narration", latest.Narration, engine.MaxText)
}
