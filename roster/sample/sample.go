// Package sample is the campaign that a first launch offers.
package sample

import (
	_ "embed"

	"spellduel/engine"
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
