package spellduelview

import (
	"fmt"

	"spellduel/engine"
	"spellduel/engine/spellduel"
	"spellduel/gui/recordview"
	"spellduel/roster/catalog"
)

// Prompt asks for a description of the latest step's big or finishing blow.
func (r *round) Prompt() *recordview.Prompt {
	steps := r.duel.Record().Steps
	last := len(steps) - 1
	blow, found := spellduel.BiggestBlow(steps[last])
	if !found {
		return nil
	}
	state := steps[last].State
	by := state.Duelists[blow.By]
	told := catalog.Blow{By: by.Name, Class: by.Class, Action: blow.Action, Spell: blow.Spell, Finishing: blow.Finishing, Pick: int(r.duel.ID()) + last}
	if blow.On != engine.Nobody {
		told.On = state.Duelists[blow.On].Name
	}
	for _, spell := range by.Spells {
		told.Spells = append(told.Spells, spell.Name)
	}
	if caster, err := r.Campaign.Caster(by.Caster); err == nil { // a duelist from a file has no sheet, and no theme
		told.Theme = caster.Theme
	}
	title := fmt.Sprintf("Describe it: %s's %d-point %s", by.Name, blow.Cost, blow.Action)
	if state.Outcome.Over() {
		title = "Describe it: the end of the duel"
	}
	return &recordview.Prompt{Title: title, Line: catalog.Describe(told), Step: last, Told: steps[last].Narration}
}

func sameBlow(a, b spellduel.Step) bool {
	first, _ := spellduel.BiggestBlow(a)
	second, found := spellduel.BiggestBlow(b)
	return found && first == second
}
