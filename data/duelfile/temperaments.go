package duelfile

import (
	"spellduel/engine"
	"spellduel/engine/tactics"
	"spellduel/roster"
	"spellduel/roster/sheet"
)

// temperaments reads how a spellduel file's duelists play, for the odds. A record does not keep that.
func temperaments(file sheet.File) (map[engine.Seat]tactics.Temperament, error) {
	var duelists []duelist
	err := sheet.Peek(file, "duelist", &duelists)
	var casters []roster.Caster
	for _, d := range duelists {
		casters = append(casters, d.Caster)
	}
	return roster.Temperaments(casters), err
}
