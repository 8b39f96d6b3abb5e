package dice

import (
	"strings"
	"testing"
)

var formulas = []struct {
	text  string
	level int
	want  string
}{
	{"3d6", 9, "3d6"}, {" 2D6 + 3 ", 1, "2d6+3"}, {"d8", 1, "1d8"}, {"1d4−1", 1, "1d4-1"}, {"15", 3, "15"},
	{"1d4x10", 1, "1d4×10"}, {"(2d4+1) * 5", 1, "(2d4+1)×5"},
	{"1d6/level", 7, "7d6"}, {"1d6 per caster level", 7, "7d6"}, {"2/lvl", 7, "14"}, {"1d8+1/level", 7, "1d8+7"},
	{"(1d4+1)/odd level", 1, "1d4+1"}, {"(1d4+1)/odd level", 4, "2d4+2"}, {"(1d4+1)/odd level", 5, "3d4+3"},
	{"1d8/2 levels", 1, "1d8"}, {"1d8/2 levels", 5, "2d8"},
	{"1d6/level max 10", 9, "9d6"}, {"1d6/level max 10", 12, "10d6"}, {"2d6/level (maximum 10d6)", 12, "10d6"},
	{"1d8+2/level, max +10", 12, "1d8+10"},
}

func TestFormulasGiveDiceByLevel(t *testing.T) {
	for _, c := range formulas {
		if f, err := Parse(c.text); err != nil || f.At(c.level).String() != c.want {
			t.Errorf("%q at level %d is %s (%v), want %s", c.text, c.level, f.At(c.level), err, c.want)
		}
	}
}

func TestAllMaySpareAFew(t *testing.T) {
	for text, want := range map[string]int{"All": 0, "all but 4": 4} {
		f, err := Parse(text)
		if spare, all := f.All(); err != nil || !all || spare != want {
			t.Errorf("%q spares %d (%v, %v)", text, spare, all, err)
		}
	}
}

func TestABlankIsDiceNotYetGiven(t *testing.T) {
	if f, err := Parse("  "); err != nil || f.Known() {
		t.Errorf("got %q, %v", f, err)
	}
}

func TestWhatIsNotDiceIsRefused(t *testing.T) {
	for _, text := range []string{
		"lots", "d", "3d", "0d6", "2d0", "201d6", "1d1001", "-3", "(2d6", "2d6)", "1d6x0", "/level", "1d6/0 levels",
		"1d6/level max 0", "1d6/level max 10d8", "1d6+1d4", "1d6 2", "3 6", "1d6" + strings.Repeat(" ", maxText) + "+1",
	} {
		if f, err := Parse(text); err == nil {
			t.Errorf("%q was read as %s", text, f.At(5))
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range formulas {
		f.Add(c.text, uint8(c.level))
	}
	f.Fuzz(func(t *testing.T, text string, level uint8) {
		formula, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(formula.String()); err != nil || again != formula {
			t.Fatalf("%q reads back as %q, %v", text, again, err)
		}
		d := formula.At(int(level % 100))
		if err := d.Allow(Seeded(1).Throw(Request{Dice: d}).Total); err != nil {
			t.Fatalf("%q: %v", text, err)
		}
	})
}
