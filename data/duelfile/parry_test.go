package duelfile

import (
	"fmt"
	"strings"
	"testing"

	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/parry"
	"spellduel/roster/sheet"
)

const casters = `
[[duelist]]
name = "Maelis"
hp = 38
initiative_die = 5
attributes = { int = 18, cha = 16 }
feats = ["Quicken Spell", "Selective Spell", "Heighten Spell"]
[[duelist.casting]]
class = "wizard"
caster_level = 7
spells = [{ name = "Fireball", count = 2 }, "Ice Storm", { name = "Magic Missile", metamagic = ["quicken"] }]
[[duelist.casting]]
class = "sorcerer"
caster_level = 6
slots = [1, 0, 1, 1]
spells = ["Fireball"]

[[duelist]]
name = "Orsk"
hp = 20
initiative_count = 12
attributes = { dex = 16, wis = 20 }
spellcraft = 9
feats = ["Combat Reflexes"]
[[duelist.casting]]
class = "cleric"
caster_level = 9

[[duelist]]
name = "Pell"
side = "Orsk"
late = true
`

// stayedFireball is cast at DC 17 and stayed with a margin of 5.
const stayedFireball = `{ do = "cast", spell = "Fireball", targets = ["Orsk"], reactions = [{ by = "Orsk", do = "parry", spell = "Fireball", die = 10 }] }`

// turns writes each "name: steps" as a turn.
func turns(each ...string) (text string) {
	for _, one := range each {
		by, steps, _ := strings.Cut(one, ":")
		text += fmt.Sprintf("\n[[turn]]\nby = %q\nsteps = [%s]\n", by, steps)
	}
	return text
}

func fight(text string) (Duel, error) {
	file, err := sheet.Parse([]byte(text))
	if err != nil {
		return Duel{}, err
	}
	record, err := playFight(file, dice.Script{})
	return Duel{Fight: record}, err
}

// fought plays a file that leaves out no die, and checks its checks ("total/DC") and its spells' fates.
func fought(t *testing.T, text, want string) Duel {
	t.Helper()
	duel, err := fight(text)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, check := range duel.FightReport().Checks {
		got = append(got, fmt.Sprintf("%d/%d", check.Total, check.DC))
	}
	for _, spell := range duel.FightReport().Spells {
		got = append(got, string(spell.Status))
	}
	equal(t, strings.Join(got, " "), want)
	return duel
}

func TestACounterspellAfterAFailedIdentificationIsIgnoredAndStaysReadied(t *testing.T) {
	fought(t, casters+turns(`Orsk: { do = "ready", target = "Maelis" }`, `Maelis:
{ do = "cast", spell = "Magic Missile", metamagic = ["quicken"], reactions = [{ by = "Orsk", do = "identify", die = 1 }, { by = "Orsk", do = "counterspell", spell = "Magic Missile" }] },
{ do = "cast", spell = "Ice Storm", reactions = [{ by = "Orsk", do = "counterspell", spell = "dispel magic", die = 9 }, { by = "Orsk", do = "parry", spell = "Nothing" }] }`),
		"10/16 18/18 took-effect countered")
}

func TestTheRedoubleOfASpellGivenUpIsIgnored(t *testing.T) {
	for lose, want := range map[string]string{`, lose = "fireball"`: "27/22 12/21 lost took-effect", ``: "27/22 12/21 18/18 took-effect lost"} {
		fought(t, casters+turns("Maelis:"+stayedFireball,
			`Maelis: { do = "cast", spell = "Ice Storm", redoubling = "Fireball", concentration = [1, 20]`+lose+` }, { do = "redouble", spell = "Fireball", die = 7 }`), want)
	}
}

func TestANameMeansTheOldestSpellAndTheFirstCastingThatCanPay(t *testing.T) {
	both := strings.Replace(stayedFireball, "targets", `redoubling = "Fireball", concentration = [20], targets`, 1) + `, { do = "redouble", spell = "Fireball", die = 7, reactions = [{ by = "Orsk", do = "parry" }] }`
	start := casters + turns("Maelis:"+stayedFireball, `Orsk: { do = "maintain", spells = ["Fireball"] }`, "Maelis:"+both,
		`Orsk: { do = "maintain", spells = ["Fireball", "Fireball"], concentration = [1, 6] }`)
	const checks = "27/22 31/20 27/22 18/18 15/20 20/20 "
	fought(t, start+turns(`Maelis: { do = "redouble", spell = "Fireball", die = 7 }`), checks+"18/18 took-effect dissipated")
	fought(t, start+turns(`Maelis: { do = "redouble", spell = "#2", die = 7 }`), checks+"18/18 dissipated stayed")
	third := fought(t, start+turns(`Maelis: { do = "cast", spell = "Fireball" }`), checks+"dissipated dissipated took-effect")
	equal(t, third.FightReport().Slots["Maelis"], []int{1, 0, 0, 2, 1})
}

func TestEveryKindOfStepCanBeWritten(t *testing.T) {
	duel := fought(t, `terms = { stake = "Exile", allow_help = true }
before = [{ do = "join", target = "Pell", die = 20 }, { do = "adjust", target = "Maelis", what = "slots", casting = 2, slot = 4, to = 3 }]`+casters+turns(
		`Maelis: { do = "cast", spell = "Fireball", casting = 2, metamagic = ["selective"], targets = ["Orsk", "Pell"], spared = ["Pell"], long = true, narration = "Sparks." }`,
		`Orsk: { do = "react", spell = "Fireball", reactions = [{ by = "Orsk", do = "parry", spell = { name = "Ash", level = 3, school = "illusion" }, variant = true, die = 1 }] },
		 { do = "concentrate", by = "Maelis", dc = 15, die = 6 }, { do = "adjust", target = "Maelis", what = "copies", spell = "Ice Storm", to = 0 }`,
		`Maelis: { do = "complete", spell = "Fireball", effects = [{ target = "Orsk", damage = 9, condition = "singed" }] },
		 { do = "cast", spell = "Fireball", casting = 2, heighten = 4, defensively = true, concentration = [14], open = true },
		 { do = "leave", targets = ["Pell"], how = "withdrew" }, { do = "complete", spell = "#2" },
		 { do = "cast", spell = "Wish", override = true }`)+`after = [{ do = "harm", effects = [{ target = "Orsk", damage = 12 }] }]`,
		"12/21 15/15 23/23 took-effect took-effect took-effect")
	report, state := duel.FightReport(), duel.Fight.State()
	equal(t, report.Winner, new("Maelis"))
	equal(t, report.Spells[0].SavePenalty, []string{"Orsk"})
	equal(t, report.Slots, map[string][]int{"Maelis": {1, 0, 3, 1, 1}, "Orsk": {}, "Pell": {}})
	equal(t, state.Order, []engine.Seat{2, 1, 0})
	equal(t, state.Terms, parry.Terms{Formal: true, Stake: "Exile", AllowHelp: true})
	equal(t, duel.Fight.Steps[4].Narration, "Sparks.")

	equal(t, fought(t, `before = [{ do = "verdict", winner = "orsk" }]`+casters, "").FightReport().Winner, new("Orsk"))
	fought(t, casters+turns(`Maelis: { do = "cast", spell = "Fireball", open = true }`)+"open = true", "incoming")
}

func TestABadParryFileNamesItsTurnAndItsCause(t *testing.T) {
	const cast = `{ do = "cast", spell = "Fireball", targets = ["Orsk"], `
	for steps, want := range map[string]string{
		`{ do = "cast", spell = "Firebal" }`:                                         `turn 2 by Maelis, step 1: Maelis, spells and slots: "Firebal" is not on the sheet; did you mean "Fireball"?`,
		`{ do = "cast", spell = "Ice Storm", slot = 5 }`:                             `"slot" is a spontaneous caster's choice`,
		`{ do = "cast", spell = { name = "Ice Storm", level = 1 } }`:                 "give only its name",
		`{ do = "ready", target = "Orsk", long = true }`:                             `"long" does not belong to do = "ready"`,
		`{ do = "redouble", spell = "Ice Storm" }`:                                   `"Ice Storm" is not stayed`,
		`{ do = "redouble", spell = "Fireball", die = 21 }`:                          "a d20 shows 1 to 20, not 21",
		`{ do = "redouble", spell = "Fireball", die = 1 }, ` + cast + `}`:            "step 2: Maelis, a turn's order",
		`{ do = "maintain", spells = ["Fireball"] }`:                                 "last stayed by Orsk",
		`{ do = "complete", spell = "Ice Storm" }`:                                   "is not being cast",
		`{ do = "join", target = "Orsk" }`:                                           "in the fight already",
		`{ do = "adjust", target = "Maelis", what = "slots", to = 1 }`:               "go together",
		cast + `casting = 3 }`:                                                       `"casting" must be from 1 to 2`,
		cast + `lose = "Fireball" }`:                                                 `"lose" belongs with "redoubling"`,
		cast + `redoubling = "Fireball", lose = "Haste" }`:                           `not "Haste"`,
		cast + `open = true }`:                                                       "still coming",
		cast + `reactions = [{ by = "Pell", do = "identify" }] }`:                    `no duelist is called "Pell"`,
		cast + `reactions = [{ by = "Orsk", do = "parry" }] }`:                       "name a spell",
		cast + `reactions = [{ by = "Orsk", do = "counterspell", spell = "Fly" }] }`: "none is readied",

		cast + `reactions = [{ by = "Orsk", do = "parry", spell = "Fly", die = 20 }, { by = "Orsk", do = "identify" }] }`: "reaction 2 by Orsk: reactions follow the order",
	} {
		if _, err := fight(casters + turns("Maelis:"+stayedFireball, "Maelis:"+steps)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("\n got %v\nwant %s", err, want)
		}
	}
}
