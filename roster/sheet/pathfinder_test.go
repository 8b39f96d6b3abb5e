package sheet

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"spellduel/engine/parry"
)

func combatant(keys string) (parry.Combatant, error) {
	read, err := casters("[[caster]]\nsystem = \"pf1\"\nname = \"Maelis\"\n" + keys)
	if err != nil {
		return parry.Combatant{}, err
	}
	return read[0].Clone().Combatant()
}

func TestAPathfinderSheetBecomesACombatant(t *testing.T) {
	c, err := combatant(`hp = 38
now = { hp = 20 }
attributes = { dex = 14, int = 18, cha = 16 }
feats = ["improved initiative"]
[[caster.casting]]
class = "Wizard"
caster_level = 7
spells = ["Fireball", "fireball", { name = "Dispel Magic, Greater", count = 3, spent = 1 }, { name = "Hold Person", level = 2 },
  { name = "Magic Missile", metamagic = ["Quickened"] }, { name = "Ember Lash", level = 2, school = "Evocation", family = "lash", dc = 17 }]
[[caster.casting]]
class = "sorcerer"
caster_level = 4
spent = [2]
spells = ["Sleep"]
[[caster.casting]]
magic = "psionic"
caster_level = 3
modifier = 2
[[caster.casting]]
style = "spell-like"
caster_level = 5
spells = [{ name = "Darkness", at_will = true }]`)
	if err != nil {
		t.Fatal(err)
	}
	type outline struct {
		Magic    parry.Magic
		Style    parry.Style
		Modifier int
		Light    bool
		Slots    []int
	}
	var got []outline
	for _, own := range c.Castings {
		got = append(got, outline{own.Magic, own.Style, *own.Modifier, own.Light, own.SlotsLeft()})
	}
	if diff := cmp.Diff([]outline{
		{parry.Arcane, parry.Prepared, 4, false, []int{0, 2, 2, 0, 1, 2}}, {parry.Arcane, parry.Spontaneous, 3, false, []int{5, 4}},
		{parry.Psionic, parry.Prepared, 2, true, nil}, {parry.Arcane, parry.SpellLike, 3, false, nil},
	}, got); diff != "" {
		t.Error(diff)
	}
	spells := c.Castings[0].Spells
	if *c.HP != 20 || c.FullHP != 38 || c.InitiativeBonus != 6 || c.Spellcraft != nil || spells[2].Spell.DispelBonus != 4 || spells[3].Spell.School != "enchantment" || spells[5].Spell.DC != 17 {
		t.Errorf("%+v with %+v", c, c.Sheet)
	}
}

func TestABadPathfinderSheetNamesItsCause(t *testing.T) {
	const wizard = "[[caster.casting]]\nclass = \"wizard\"\ncaster_level = 7\n"
	for keys, want := range map[string]string{
		`slots = [1]`: "keeps class, slots and spells in a casting",
		"[[caster.casting]]\nclass = \"wizzard\"\ncaster_level = 7":                                             `did you mean "wizard"?`,
		"[[caster.casting]]\nclass = \"wizard\"":                                                                `"caster_level" must be from 1`,
		"[[caster.casting]]\nmagic = \"arcane\"\nstyle = \"spontaneous\"\ncaster_level = 7\nspells = [\"Fly\"]": `needs "slots"`,
		wizard + `spells = [{ name = "Fly", cuont = 2 }]`:                                                       `casting 1, spell Fly: unknown key "cuont"; did you mean "count"?`,
		wizard + `spells = [{ name = "Fly", level = 10 }]`:                                                      "the level of Fly must be from 0 to 9",
		wizard + `spells = [{ name = "Fly", school = "evocaton" }]`:                                             `did you mean "evocation"?`,
	} {
		if _, err := combatant(keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("\n got %v\nwant %s", err, want)
		}
	}
}
