package catalog

import (
	"regexp"
	"strings"
	"testing"

	"spellduel/engine/spellduel"
)

func TestEveryBlowHasALineThatNamesItsCaster(t *testing.T) {
	unfit := regexp.MustCompile(`(?i)[{}]|\b(he|she|him|her|his|hers|himself|herself)\b`)
	actions := []spellduel.Action{
		spellduel.AttackAction, spellduel.BraceAction, spellduel.SpellAction, spellduel.CounterAction, spellduel.ExhaustAction,
	}
	heard := map[string]bool{}
	hear := func(b Blow) {
		for b.Pick = -1; b.Pick < 4; b.Pick++ {
			heard[Describe(b)] = true
		}
	}
	for _, action := range actions {
		for _, class := range append(spellduel.Classes(), "") {
			for _, theme := range append(Themes(), "") {
				b := Blow{By: "Teirala", On: "Asdaob", Class: class, Theme: theme, Action: action, Spell: "Grave Lance"}
				hear(b)
				b.Spell = "Heal"
				hear(b)
				b.Finishing = true
				hear(b)
			}
		}
	}
	if want := strings.Count(blowsFile, "text = "); len(heard) != want {
		t.Errorf("%d lines were heard, of %d", len(heard), want)
	}
	for text := range heard {
		if unfit.MatchString(text) || !strings.Contains(text, "Teirala") {
			t.Errorf("unfit line: %s", text)
		}
	}
}

func TestALineSuitsTheCasterAndTheSpell(t *testing.T) {
	known := []string{"Fireball", "Cone of Cold", "Grave Lance", "Ice Storm"}
	for _, c := range []struct {
		why  string
		blow Blow
		want string
	}{
		{"most spells known", Blow{Action: spellduel.BraceAction, Spells: known}, "Blue ice"},
		{"the chosen theme", Blow{Action: spellduel.BraceAction, Spells: known, Theme: Death}, "Old bones"},
		{"the spell cast", Blow{Action: spellduel.SpellAction, Theme: Death, Spell: "Fireball"}, "kiln, and Fireball"},
		{"a cure", Blow{Action: spellduel.SpellAction, Theme: Death, Spell: "Heal"}, "quiet breath"},
		{"the class", Blow{Action: spellduel.BraceAction, Class: spellduel.Druid}, "takes root"},
		{"a winning brace", Blow{Action: spellduel.BraceAction, Finishing: true}, "has not moved"},
		{"no opponent named", Blow{Action: spellduel.AttackAction}, "at the foe"},
	} {
		if got := Describe(c.blow); !strings.Contains(got, c.want) {
			t.Errorf("%s: %q lacks %q", c.why, got, c.want)
		}
	}
}

func TestANameThatLooksLikeAPlaceholderStaysAName(t *testing.T) {
	got := Describe(Blow{By: "{on} %s", On: "{by}", Action: spellduel.AttackAction})
	if !strings.HasPrefix(got, "{on} %s ") || !strings.HasSuffix(got, " {by}.") {
		t.Errorf("got %q", got)
	}
}

func TestAMisspeltThemeIsRefused(t *testing.T) {
	var theme Theme
	if err := theme.UnmarshalText([]byte("frots")); err == nil || !strings.Contains(err.Error(), `"frost"`) {
		t.Errorf("got %v", err)
	}
}
