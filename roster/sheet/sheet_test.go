package sheet

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/spellduel"
	"spellduel/roster"
)

func casters(text string) ([]roster.Caster, error) {
	var list struct {
		Casters []roster.Caster `json:"caster"`
	}
	file, err := Parse([]byte(text))
	if err == nil {
		err = Decode(file, &list)
	}
	return list.Casters, err
}

const clean = `[[caster]]
system = "cnc"
name = "Màiri"
notes = """
Owes the temple.
Twice."""
pc = true
class = "cleric"
level = 6
attributes = { con = 0, wis = 16 }
primes = ["wis", "con"]
now = { hp = 12, slots = [1, 2] }
injuries = [{ what = "wis", points = 7, cause = "replete" }]
spells = ["Hold Person", { name = "Grave Lance", level = 3, damage = "15", on_save = "half" }, "Not In Any Book"]
items = ["Wand of negation", { name = "Staff", kind = "wand", spells = ["Fireball"] }]
`

func TestASheetReadsTheSameHoweverItWasTypedOrSaved(t *testing.T) {
	fifteen, err := dice.Parse("15")
	if err != nil {
		t.Fatal(err)
	}
	want := []roster.Caster{{
		System: engine.CnC, Name: "Màiri", Notes: "Owes the temple.\nTwice.", PC: true, Class: spellduel.Cleric, Level: 6,
		Attributes: roster.Scores{Con: new(0), Wis: new(16)}, Primes: []engine.Attribute{engine.Wis, engine.Con},
		Now:      roster.Today{HP: new(12), Slots: []int{1, 2}},
		Injuries: []roster.Injury{{What: engine.Wis.Stat(), Points: 7, Cause: roster.Traded}},
		Spells:   []roster.Spell{{Name: "Hold Person"}, {Name: "Grave Lance", Level: new(3), Damage: fifteen, OnSave: spellduel.Half}, {Name: "Not In Any Book"}},
		Items:    []roster.Item{{Name: "Wand of negation"}, {Name: "Staff", Kind: spellduel.WandItem, Spells: []roster.Spell{{Name: "Fireball"}}}},
	}}
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"clean": clean, "BOM": "\ufeff" + clean, "CRLF": with("\n", "\r\n"),
		"UTF-16 LE": utf16(unicode.LittleEndian), "UTF-16 BE": utf16(unicode.BigEndian),
		"capitals":     with("caster", "Caster", "level", "LEVEL", "name", "Name", "cleric", "Cleric", "on_save", "On-Save"),
		"full names":   with("con", "Constitution", "wis", "wisdom"),
		"stray spaces": with("Màiri", " Màiri\u00a0", "cleric", "cleric ", "Hold Person", " Hold Person "),
		"bare damage":  with(`"15"`, "15"),
	} {
		got, err := casters(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestNoneDiffersFromNotSaid(t *testing.T) {
	got, err := casters("[[caster]]\nprimes = []\nslots = []\n[[caster]]")
	want := []roster.Caster{{Primes: []engine.Attribute{}, Slots: []int{}}, {}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestAMistakeNamesTheCasterAndTheKey(t *testing.T) {
	for line, want := range map[string]string{
		"lewel = 3":                  `caster Orsk: unknown key "lewel"; did you mean "level"?`,
		"revision = 3":               `caster Orsk: unknown key "revision"; the keys here are system, name,`,
		"now = { luckiness = 3 }":    `caster Orsk, now: unknown key "luckiness"; the keys here are hp, slots and attributes`,
		"level = 3\nLevel = 4":       `caster Orsk: "Level" and "level" are the same key`,
		`level = "six"`:              `caster Orsk: "level" takes a whole number, not the text "six"`,
		"level = 6.5":                `caster Orsk: "level" takes a whole number, not the decimal 6.5`,
		"hp = 9223372036854775807":   `caster Orsk: "hp" takes a smaller number`,
		"pc = 1":                     `caster Orsk: "pc" takes true or false, not 1`,
		"alias = 06:00:00":           `caster Orsk: "alias" takes text in quotes, not a date or time`,
		`slots = "4 3 1"`:            `caster Orsk: "slots" takes a list in [ ], not the text "4 3 1"`,
		`slots = [4, "x"]`:           `caster Orsk: "slots" takes a whole number, not the text "x"`,
		"attributes = [1]":           `caster Orsk: "attributes" takes a table in { }, not a list`,
		"spells = [3]":               `caster Orsk: "spells" takes a name in quotes or a table in { }, not 3`,
		`class = "wizzard"`:          `caster Orsk: class "wizzard" is not one of`,
		"class = true":               `caster Orsk: "class" takes text in quotes, not true`,
		`primes = ["luck"]`:          `caster Orsk, primes: attribute "luck" is not one of`,
		`injuries = [{ point = 1 }]`: `caster Orsk, injury 1: unknown key "point"; did you mean "points"?`,
		"class = wizard":             `line 3: expected value but found "wizard" instead; words go in straight quotes`,
		"level =\u00a03":             "no-break space",
		"alias = \"M\xe0iri\"":       "save the file as UTF-8",

		"attributes = { con = 1, Constitution = 2 }":     `caster Orsk, attributes: "Constitution" and "con" are the same key`,
		`spells = [{ name = "Lance", damage = "lots" }]`: `caster Orsk, spell Lance, damage: "lots" is not dice`,
	} {
		if _, err := casters("[[caster]]\nname = \"Orsk\"\n" + line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", line, err, want)
		}
	}
}

func TestSingleBracketsAreExplained(t *testing.T) {
	if _, err := casters("[caster]\nname = \"Orsk\""); err == nil || !strings.Contains(err.Error(), "write [[caster]]") {
		t.Errorf("got %v", err)
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	if _, err := Parse(make([]byte, MaxBytes+1)); err == nil || !strings.Contains(err.Error(), "20 MB") {
		t.Errorf("got %v", err)
	}
}

func TestEndlessNestingIsRefusedButBracketsInTextAreFine(t *testing.T) {
	for _, text := range []string{"a = " + strings.Repeat("[", 99), "a = " + strings.Repeat("{a=", 99), strings.Repeat("a.", 99) + "a = 1"} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), "16 deep") {
			t.Errorf("%.20s: got %v", text, err)
		}
	}
	const quoted = "# @\na = \"\\\"@\"\nb = '@'\nc = \"\"\"\n\"@\"\"\"\"\nd = '''\n@'''"
	if _, err := Parse([]byte(strings.ReplaceAll(quoted, "@", strings.Repeat("[{.", 99)))); err != nil {
		t.Error(err)
	}
}
