package npc

import (
	"slices"
	"strings"

	"spellduel/engine"
	"spellduel/engine/parry"
	"spellduel/roster/catalog"
)

// flavour is what a theme lends to a name and to a Pathfinder sheet.
type flavour struct {
	school parry.School
	domain string
	// A name is a start and an ending, then an epithet or a root and a suffix.
	starts, roots, epithets string
}

var flavours = map[catalog.Theme]flavour{
	catalog.Fire: {"evocation", chaosDomain, "Az Bral Kaz Ign Sar Zar Pyr Ash Cal Rhaz Tash Vul", "Ember Cinder Ash Coal Brand Kiln Soot Flint",
		"the Red, the Unquenched, of the Ninth Furnace, the Scorched, of the Burnt Stair"},
	catalog.Frost: {"evocation", healingDomain, "Isk Hal Sig Yr Sval Eir Thyr Vin Kjel Nor Ulv Hrim", "Rime Winter Hoar Snow Sleet Pale Frost Floe",
		"the White, the Unthawed, of the Long Night, the Still, of the High Pass"},
	catalog.Storm: {"evocation", chaosDomain, "Tor Raik Zeph Keth Bor Aud Var Skar Tem Dun Gal Ryn", "Gale Thunder Squall Cloud Rain Sky Wrack Gust",
		"the Loud, the Twice-Struck, of the Broken Mast, the Restless, of the Grey Cape"},
	catalog.Death: {"necromancy", evilDomain, "Mor Vesk Neth Ghul Oss Drev Ul Sev Khar Mal Yeth Grav", "Barrow Bone Grave Crow Shroud Gallow Dust Worm",
		"the Hollow, the Unburied, of the Last Door, the Gaunt, of the Quiet House"},
	catalog.Holy: {"evocation", goodDomain, "Aur Ser Cel Ben Luc El Ott Hel Am Ev Clem Ans", "Dawn Bright Candle Sun Gold True Bell Noon",
		"the Blessed, the Barefoot, of the Seven Lamps, the Just, of the Morning Gate"},
	catalog.Illusion: {"illusion", chaosDomain, "Quil Fen Lis Jas Pell Ves Nim Sil Tav Ix Mir Zan", "Mist Glass Moth Smoke Dusk Silk Glimmer Moon",
		"the Many, the Unseen, of the Painted Door, the Masked, of No Fixed Face"},
	catalog.Nature: {"conjuration", healingDomain, "Bryn Row Al Tam Wyn Haw Eth Cor Mab Gwen Or Lin", "Thorn Moss Briar Oak Fern Reed Root Alder",
		"the Green, the Antlered, of the Old Wood, the Untamed, of the Nine Stones"},
	catalog.Mind: {"enchantment", chaosDomain, "Ily Sab Oth Nev Thes Em Ul Cass Yv Lor Isp Dal", "Dream Whisper Honey Hush Velvet Riddle Sleep Soft",
		"the Persuasive, the Unblinking, of the Inner Room, the Listener, of the Silver Thread"},
	catalog.Force: {"evocation", healingDomain, "Ard Kel Hadr Stel Ot Bast Ren Ger Ul Dex Mag Verr", "Iron Rune Ward Steel Key Stone Chain Anvil",
		"the Unmoved, the Exact, of the Sealed Tower, the Grey, of the Fifth Circle"},
}

const (
	nameEndings  = "a an ara eth ia ic iel in is o oc on ora ric und us wen ys ek ina ard essa im ath"
	nameSuffixes = "hand mantle born ward wick mere fell croft vane mark wright hollow"
)

// flavourOf takes a sheet without a theme as one of plain force.
func flavourOf(theme catalog.Theme) flavour {
	if f, found := flavours[theme]; found {
		return f
	}
	return flavours[catalog.Force]
}

func (d *draft) rollName() {
	r, f := d.dice(Name), flavourOf(d.Theme)
	word := func(words string) string { return pick(r, strings.Fields(words)) }
	d.Name = word(f.starts) + word(nameEndings) + " "
	if r.IntN(3) == 0 {
		d.Name += pick(r, listed(f.epithets))
	} else {
		d.Name += word(f.roots) + word(nameSuffixes)
	}
}

func listed(names string) []string { return strings.Split(names, ", ") }

// rollTheme changes to another theme, one that shows in his spells if there is any.
func (d *draft) rollTheme() {
	themes := slices.DeleteFunc(catalog.Themes(), func(theme catalog.Theme) bool { return theme == d.Theme })
	d.Theme = ranked(d.dice(Theme), themes, 0, func(theme catalog.Theme) int {
		switch {
		case d.calling == "paladin" && theme == catalog.Holy, d.calling == "antipaladin" && theme == catalog.Death:
			return 3
		case d.calling == "paladin" && theme == catalog.Death, d.calling == "antipaladin" && theme == catalog.Holy:
			return -1
		case d.System == engine.PF1:
			return min(2, d.pfSpellsOf(theme))
		default:
			return min(2, d.cncSpellsOf(theme))
		}
	})[0]
}
