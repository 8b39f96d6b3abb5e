package rosterview

import (
	"fmt"
	"slices"
	"strings"

	"spellduel/engine"
	"spellduel/gui/kit"
	"spellduel/roster"
	"spellduel/roster/npc"
)

// MakeRival offers rivals for the caster whose sheet is open.
func (s *Screen) MakeRival() {
	if open, err := s.campaign.Caster(s.open); err != nil {
		s.host.Tell("Open a caster's sheet first, to make a rival for it.")
	} else {
		s.offerRivals(open)
	}
}

// offerRivals shows a weaker, an even and a stronger one side by side.
func (s *Screen) offerRivals(of roster.Caster) {
	cards := kit.Columns()
	dialog := &kit.Dialog{Title: "A rival for " + of.Name, Content: cards, Width: 1040, Height: 560}
	deal := func() error {
		var dealt []kit.Object
		for strength := npc.Weaker; strength <= npc.Stronger; strength++ {
			rival, err := npc.Rival(of, strength, npc.FreshSeed())
			if err != nil {
				return err
			}
			dealt = append(dealt, kit.Grow(rivalCard(of, rival, strength, func() {
				if err := s.keepRolled(&rival); err != nil {
					dialog.Complain(err)
					return
				}
				dialog.Close()
				s.host.Focus(s.search)
			})))
		}
		kit.Fill(cards, dealt...)
		return nil
	}
	dialog.Others = []kit.Object{kit.NewButton("Three others", func() { dialog.Complain(deal()) })}
	if !s.host.Failed(deal()) {
		s.host.Open(dialog)
	}
}

func rivalCard(of, rival roster.Caster, strength npc.Strength, take func()) kit.Object {
	measure, limit := "Pool", ""
	if rival.System == engine.PF1 {
		measure = "Caster level"
	}
	if strength != npc.Even && (npc.Might(rival)-npc.Might(of))*int(strength) <= 0 {
		limit = fmt.Sprintf("Levels 1 to %d hold nobody %s.", npc.MaxLevel, strength)
	}
	return kit.Inset(kit.Sunken, kit.Column(
		kit.Heading(engine.Capital(strength.String())).In(kit.Gold),
		kit.Spaced(0, kit.Line(rival.Name).Sized(kit.Large).Bold(), kit.Hint(kit.Dotted(rival.About(), string(rival.Theme), fmt.Sprintf("%d hp", rival.HP))).Lines(1)),
		kit.Spaced(0, kit.Line(fmt.Sprintf("%s %d against %d", measure, npc.Might(rival), npc.Might(of))).Bold(), kit.Hint(limit).Lines(1)),
		atAGlance(rival, 6, 3),
		kit.Spring(), kit.Primary("Take the "+strength.String()+" rival", take)))
}

// atAGlance is a sheet's lists, each as a paragraph of at most so many lines.
func atAGlance(c roster.Caster, spellLines, otherLines int) kit.Object {
	var spells, feats, items []string
	for _, spell := range slices.Backward(c.Spells) {
		spells = append(spells, spell.Name)
	}
	for _, casting := range c.Castings {
		for _, spell := range slices.Backward(casting.Spells) {
			spells = append(spells, spell.Shaping().Words(spell.Name))
		}
	}
	for _, feat := range c.Feats {
		feats = append(feats, string(feat))
	}
	for _, item := range c.Items {
		items = append(items, item.Name)
	}
	list := func(title string, lines int, names []string) kit.Object {
		part := section(title, kit.Label(strings.Join(names, ", ")).Lines(lines).Sized(kit.Small))
		kit.ShowIf(names != nil, part)
		return part
	}
	return kit.Column(list("Spells, highest first", spellLines, spells), list("Feats", otherLines, feats), list("Items", otherLines, items))
}
