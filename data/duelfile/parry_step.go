package duelfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"spellduel/engine"
	"spellduel/engine/parry"
	"spellduel/roster/sheet"
)

// step holds the keys of every kind of step; stepKeys says which are whose.
type step struct {
	Do stepKind `json:"do"`
	expense
	Target        string     `json:"target"`
	Targets       []string   `json:"targets"`
	Spared        []string   `json:"spared"`
	Spells        []string   `json:"spells"`
	Redoubling    string     `json:"redoubling"`
	Lose          string     `json:"lose"`
	Defensively   bool       `json:"defensively"`
	Long          bool       `json:"long"`
	Open          bool       `json:"open"`
	Reactions     []reaction `json:"reactions"`
	Effects       []effect   `json:"effects"`
	Die           *int       `json:"die"`
	Concentration []int      `json:"concentration"`
	By            string     `json:"by"`
	DC            *int       `json:"dc"`
	Grappled      bool       `json:"grappled"`
	How           parry.Fate `json:"how"`
	What          parry.Dial `json:"what"`
	To            *int       `json:"to"`
	Entry         *int       `json:"entry"`
	Winner        string     `json:"winner"`
	Reason        string     `json:"reason"`
	Override      bool       `json:"override"`
	Narration     string     `json:"narration"`
}

// stepKind is an action of a turn, or something that the GM does at any time.
type stepKind string

const (
	maintainStep    stepKind = "maintain"
	castStep        stepKind = "cast"
	readyStep       stepKind = "ready"
	redoubleStep    stepKind = "redouble"
	reactStep       stepKind = "react"
	completeStep    stepKind = "complete"
	concentrateStep stepKind = "concentrate"
	harmStep        stepKind = "harm"
	joinStep        stepKind = "join"
	leaveStep       stepKind = "leave"
	adjustStep      stepKind = "adjust"
	verdictStep     stepKind = "verdict"
)

var stepKeys = map[stepKind]keys{
	maintainStep: {needs: []string{"spells"}},
	castStep: {
		needs: []string{"spell"},
		takes: slices.Concat(expenseKeys, []string{"targets", "spared", "redoubling", "lose", "defensively", "long", "open", "reactions", "effects"}),
	},
	readyStep:       {needs: []string{"target"}},
	redoubleStep:    {needs: []string{"spell"}, takes: []string{"targets", "open", "reactions", "effects"}},
	reactStep:       {needs: []string{"spell", "reactions"}},
	completeStep:    {needs: []string{"spell"}, takes: []string{"reactions", "effects"}},
	concentrateStep: {needs: []string{"dc"}, takes: []string{"by", "casting", "grappled"}},
	harmStep:        {needs: []string{"effects"}},
	joinStep:        {needs: []string{"target"}},
	leaveStep:       {needs: []string{"targets", "how"}},
	adjustStep:      {needs: []string{"target", "what", "to"}, takes: []string{"casting", "slot", "spell", "entry", "reason"}},
	verdictStep:     {takes: []string{"winner", "reason"}},
}

func (k *stepKind) UnmarshalText(text []byte) error {
	return engine.ParseWord(k, text, "do", slices.Sorted(maps.Keys(stepKeys))...)
}

func (r *referee) playSteps(steps []step) error {
	if err := engine.InRange("the number of steps", len(steps), 0, maxEntries); err != nil {
		return err
	}
	for i, s := range steps {
		err := r.checkStep(s)
		if err == nil {
			err = cmp.Or(r.playStep(s), r.narrate(s.Narration))
		}
		if err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return nil
}

// checkStep refuses what is wrong however the dice fall, even in a part that will be ignored.
func (r *referee) checkStep(s step) error {
	if s.Do == "" {
		return errors.New(`a step needs "do"`)
	}
	_, errEffects := r.harms(s.Effects)
	// Dice that are not needed are ignored, so any step may have them.
	return engine.FirstError(stepKeys[s.Do].check(string(s.Do), sheet.Given(s), "do", "die", "concentration", "override", "narration"),
		engine.InRange("the number of spells", len(s.Spells), 0, maxEntries),
		allowFaces("die", faceOf(s.Die)), allowFaces("concentration", s.Concentration), r.checkReactions(s.Reactions), errEffects)
}

func (r *referee) playStep(s step) error {
	switch s.Do {
	case maintainStep:
		return r.maintain(s)
	case castStep:
		return r.cast(s)
	case readyStep:
		against, err := r.names.seat("target", s.Target)
		if err != nil {
			return err
		}
		return r.apply(parry.Input{Ready: &parry.Ready{Against: against}, Override: s.Override}, nil)
	case redoubleStep:
		return r.redouble(s)
	case reactStep, completeStep:
		return r.resume(s)
	default:
		return r.intervene(s)
	}
}
