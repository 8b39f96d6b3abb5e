package view

import (
	"strings"
	"testing"
)

func TestRealNamesAreMaskedInTheGMsOwnText(t *testing.T) {
	for _, c := range []struct{ names, shown, text, want string }{
		{"Asdaob", "Hood", "ASDAOB's tower, asdaob", "Hood's tower, Hood"},
		{"Orsk", "Hood", "Orskwood stands", "Orskwood stands"},
		{"Lord Asdaob Vane", "Hood", "Lord  Asdaob\nVane; Vane’s Lance; Asdaob Vanewards", "Hood; Hood’s Lance; Hood Vanewards"},
		{"Asdaob the Black", "Hood", "Asdaob casts Black Tentacles at the door", "Hood casts Black Tentacles at the door"},
		{"The Necromancer", "Hood", "The stair of a necromancer", "The stair of a Hood"},
		{"Zoë", "Hood", "Zoe, Zoe\u0308", "Hood, Hood"},
		{"李明", "Hood", "这是李明的塔", "这是Hood的塔"},
		{"O'Brien (x+)", "$1", "O’Brien (x+) bows", "$1 bows"},
		{"Cultist,Cultist 2", "Hood,Mask", "Cultist 2 and Cultist", "Mask and Hood"},
		{"Cultist,Cultist 2", "Hood,Cultist 2", "Cultist 2 and Cultist", "Cultist 2 and Hood"},
		{"Asdaob Vane,Ilva Vane", "Hood,Ilva Vane", "Ilva Vane meets Asdaob", "Ilva Vane meets Hood"},
	} {
		if got := newAliases(strings.Split(c.names, ","), strings.Split(c.shown, ",")).replace(c.text); got != c.want {
			t.Errorf("%q became %q, want %q", c.text, got, c.want)
		}
	}
}
