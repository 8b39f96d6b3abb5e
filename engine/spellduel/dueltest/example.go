package dueltest

import (
	"pgregory.net/rapid"

	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/spellduel"
)

// Example plays the author's worked example under a preset, with typed dice. Teirala is open and Asdaob banded.
func Example(t rapid.TB, preset spellduel.Preset) spellduel.Record {
	t.Helper()
	const teirala, asdaob = 0, 1
	whole := spellduel.Whole
	holdPerson := spellduel.Spell{Name: "Hold Person", Level: 2, Effect: spellduel.Hold, Save: "wis"}
	first, err := spellduel.Begin(spellduel.Setup{
		Terms: spellduel.Terms{Stake: "Exile", Place: "The salt stair", Time: "Dawn"}, Preset: preset, Rulings: preset.Rulings(),
		Duelists: []spellduel.Duelist{{
			Sheet: &spellduel.Sheet{Name: "Teirala", PC: true, Class: spellduel.Cleric, Level: 6, Slots: []int{4, 2, 3}, Spells: []spellduel.Spell{holdPerson}},
			Role:  spellduel.Defender, Gauges: engine.Stats[spellduel.Gauge]{HP: whole(34), Con: whole(12), Int: whole(10), Wis: whole(16)},
		}, {
			Sheet: &spellduel.Sheet{Name: "Asdaob", Class: spellduel.Wizard, Level: 7, Primes: []engine.Attribute{}, Slots: []int{5, 5, 2, 1}},
			Role:  spellduel.Challenger, Gauges: engine.Stats[spellduel.Gauge]{HP: whole(19), Con: whole(9), Int: whole(17), Wis: whole(11)},
		}},
	})
	must(t, err)
	second, err := spellduel.Resolve(first.State, spellduel.Round{Declarations: []spellduel.Declaration{
		{By: teirala, Brace: 10, Spells: []spellduel.Cast{{Spell: holdPerson, Targets: []engine.Seat{asdaob}}}},
		{By: asdaob, Attacks: []spellduel.Attack{{Target: teirala, Points: 10}}},
	}}, dice.Script{Rolls: []dice.Roll{
		dice.Typed(spellduel.Label(spellduel.AttackRoll, asdaob, teirala, 0), 16),
		dice.Typed(spellduel.Label(spellduel.SpellSave, teirala, asdaob, 0), 4),
	}})
	must(t, err)
	third, err := spellduel.Resolve(second.State, spellduel.Round{Declarations: []spellduel.Declaration{
		{By: teirala, Replete: spellduel.Replete{Traded: engine.Stats[int]{Con: 7, Int: 8}}, Attacks: []spellduel.Attack{{Target: asdaob, Points: 21}}},
		{By: asdaob, Brace: 15},
	}}, dice.Script{Rolls: []dice.Roll{dice.Typed(spellduel.Label(spellduel.AttackRoll, teirala, asdaob, 0), 20)}})
	must(t, err)
	return spellduel.Record{
		Masks: engine.Masks{"Teirala": {Openness: engine.Open}, "Asdaob": {Openness: engine.Banded}},
		Steps: []spellduel.Step{first, second, third},
	}
}
