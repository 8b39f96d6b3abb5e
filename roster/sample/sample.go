// Package sample is the campaign that a first launch offers.
package sample

import (
	_ "embed"

	"spellduel/engine"
	"spellduel/engine/parry"
	"spellduel/engine/spellduel"
	"spellduel/roster"
	"spellduel/roster/sheet"
)

//go:embed casters.toml
var castersFile []byte

// Casters are the sample's sheets.
func Casters() ([]roster.Caster, error) {
	var sheets struct {
		Casters []roster.Caster `json:"caster"`
	}
	file, err := sheet.Parse(castersFile)
	if err == nil {
		err = sheet.Decode(file, &sheets)
	}
	return sheets.Casters, err
}

// Challenge is the duel of the author's worked example. Id gives a sample caster's place in the roster.
func Challenge(id func(name string) engine.CasterID) roster.Challenge {
	challenge := roster.NewChallenge()
	challenge.Entrants = []roster.Entrant{{Caster: id("Asdaob"), Role: spellduel.Challenger}, {Caster: id("Teirala"), Role: spellduel.Defender}}
	challenge.Terms = spellduel.Terms{Stake: "Exile", Place: "The salt stair", Time: "Dawn"}
	return challenge
}

// Encounter is a formal spell parry of one against two.
func Encounter(id func(name string) engine.CasterID) roster.Encounter {
	return roster.Encounter{
		Fighters: []roster.Fighter{
			{Caster: id("Maelis"), Initiative: new(19)},
			{Caster: id("Orsk"), Side: "The party", Initiative: new(14)},
			{Caster: id("Ilva"), Side: "The party", Initiative: new(8)},
		},
		Terms: parry.Terms{Formal: true, Stake: "The key to the archive", Place: "The cloister", Time: "Dusk"},
	}
}
