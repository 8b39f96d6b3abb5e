package roster

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"spellduel/engine"
	"spellduel/engine/spellduel"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got:  %v\nwant: %s", err, want)
	}
}

func teirala() Caster {
	return Caster{
		ID: 4, System: engine.CnC, Name: "Teirala", PC: true, Class: spellduel.Cleric, Level: 6, HP: 34,
		Attributes: Scores{Con: new(12), Wis: new(16)}, Spells: []Spell{{Name: "Hold Person"}},
	}
}

func TestSlotsAreReadAsTyped(t *testing.T) {
	for _, text := range []string{"4 3 1", "4/3/1", " 4, 3,\t1 ", "4 · 3 · 1"} {
		slots, err := ParseSlots(text)
		same(t, text, FormatSlots(slots), "4 3 1")
		same(t, "error", err, nil)
	}
	for text, want := range map[string]string{
		"4 three": `"three" is not one`, "4 -1": "2nd-level slots must be from 0 to 99, not -1", "1 1 1 1 1 1 1 1 1 1": "leave out level 0",
	} {
		_, err := ParseSlots(text)
		refused(t, err, want)
	}
}

func TestTodaysSlotsWinOverTheSheetsAndThoseOverTheTable(t *testing.T) {
	c := teirala()
	same(t, "3/3/2 and bonus spells for Wis 16", c.SlotsToday(), []int{4, 4, 2})
	c.Slots = []int{4, 3, 1}
	same(t, "pool", c.Pool().Total(), 18)
	c.Now.Slots = []int{}
	same(t, "pool with every slot spent", c.Clone().Pool().Total(), 5)
}

func TestGaugesCountInjuriesAndTodaysFigures(t *testing.T) {
	c := teirala()
	c.Injuries = []Injury{{"con", 4, Traded, 0}, {"con", 2, Drained, 0}, {"con", 1, Drained, 0}, {engine.HP, 6, Traded, 0}, {engine.HP, 5, Wounded, 0}}
	c.Now = Today{HP: new(12), Attributes: Scores{Int: new(8)}}
	d, err := c.Duelist()
	same(t, "error", err, nil)
	same(t, "gauges", d.Gauges, engine.Stats[spellduel.Gauge]{
		Con: spellduel.Gauge{Known: true, Full: 12, Traded: 4, Lost: 3}, HP: spellduel.Gauge{Known: true, Full: 34, Traded: 6, Lost: 16},
		Int: spellduel.Whole(8), Wis: spellduel.Whole(16),
	})
}

func TestACloneSharesNothing(t *testing.T) {
	c := teirala()
	c.Primes = []engine.Attribute{}
	clone := c.Clone()
	same(t, "clone", clone, c)
	*clone.Attributes.Con, clone.Spells[0].Name = 1, "Sleep"
	c.Primes = nil
	same(t, "original", c, teirala())
}

func TestPCsAreOpenAndNPCsBandedUnlessTheSheetSays(t *testing.T) {
	same(t, "masks", []engine.Mask{teirala().Mask(), Caster{Alias: "Hood"}.Mask(), Caster{PC: true, Openness: engine.Hidden}.Mask()},
		[]engine.Mask{{Openness: engine.Open}, {Alias: "Hood", Openness: engine.Banded}, {Openness: engine.Hidden}})
}

func TestASheetThatCannotDuelSaysWhy(t *testing.T) {
	for want, spoil := range map[string]func(*Caster){
		"a caster needs a name":                          func(c *Caster) { c.Name = " " },
		"the alias must be one line":                     func(c *Caster) { c.Alias = "a\nb" },
		"the name has 201 characters":                    func(c *Caster) { c.Name = strings.Repeat("x", 201) },
		"the level must be from 0 to 99, not 100":        func(c *Caster) { c.Level = 100 },
		"Wisdom must be from 0 to 99, not -1":            func(c *Caster) { c.Attributes.Wis = new(-1) },
		"today's figures: 1st-level slots":               func(c *Caster) { c.Now.Slots = []int{100} },
		"injuries take 13 from a Constitution of 12":     func(c *Caster) { c.Injuries = []Injury{{"con", 13, Traded, 0}} },
		`an injury needs "what" and "cause"`:             func(c *Caster) { c.Injuries = []Injury{{What: "con", Points: 1}} },
		"the number of spells must be from 0 to 500":     func(c *Caster) { c.Spells = make([]Spell, 501) },
		"a spell needs a name":                           func(c *Caster) { c.Spells = []Spell{{}} },
		"the level of Sleep must be from 0 to 9, not -1": func(c *Caster) { c.Spells = []Spell{{Name: "Sleep", Level: new(-1)}} },
		"Lucky sock needs a kind":                        func(c *Caster) { c.Items = []Item{{Name: "Lucky sock"}} },
		`Teirala, pool: this needs "slots"`:              func(c *Caster) { c.Class = "" },
		"Teirala is a Pathfinder caster":                 func(c *Caster) { c.System = engine.PF1 },
	} {
		c := teirala()
		spoil(&c)
		_, err := c.Duelist()
		refused(t, err, want)
	}
}

func TestAnswersFillASheetsGapsAndOverwriteNothing(t *testing.T) {
	blank, full := Caster{}, teirala()
	full.Primes = []engine.Attribute{engine.Cha}
	unchanged := full.Clone()
	for _, answer := range []spellduel.Answer{
		{Figure: spellduel.LevelFigure, Number: 3}, {Figure: spellduel.ClassFigure, Class: spellduel.Wizard}, {Figure: spellduel.PrimesFigure},
		{Figure: spellduel.StatFigure, Stat: engine.HP, Number: 9}, {Figure: spellduel.StatFigure, Stat: "con", Number: 0},
		{Figure: spellduel.SpellKnown, Spell: Spell{Name: "hold person"}.Resolve(spellduel.Wizard)},
	} {
		blank.Remember(answer)
		full.Remember(answer)
	}
	same(t, "a blank sheet", blank, Caster{
		Level: 3, Class: spellduel.Wizard, Primes: []engine.Attribute{}, HP: 9, Attributes: Scores{Con: new(0)}, Spells: []Spell{{Name: "Hold Person"}},
	})
	same(t, "a full sheet", full, unchanged)
}
