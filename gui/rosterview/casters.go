package rosterview

import (
	"slices"
	"strings"
	"sync"

	"spellduel/data/campaign"
	"spellduel/engine"
	"spellduel/gui/kit"
	"spellduel/roster"
)

// CasterSuggester offers casters by name: one system's, or with a blank one, all.
func CasterSuggester(host *kit.Host, c *campaign.Campaign, system engine.System, picked func(roster.Caster)) func(string) []kit.Suggestion {
	load := sync.OnceValues(func() (kit.Index[roster.Caster], map[engine.CasterID]bool) {
		casters, err := c.Casters()
		host.Failed(err)
		casters = slices.DeleteFunc(casters, func(caster roster.Caster) bool { return system != "" && caster.System != system })
		var all []*roster.Caster
		for i := range casters {
			all = append(all, &casters[i])
		}
		return kit.NewIndex(casters, func(caster roster.Caster) string { return caster.Name }), roster.Namesakes(all)
	})
	return func(typed string) []kit.Suggestion {
		var offered []kit.Suggestion
		index, namesakes := load()
		for _, caster := range index.Best(typed, 30) {
			detail := kit.Dotted(caster.About(), mark(caster), strings.Join(caster.Tags, ", "))
			offered = append(offered, kit.Suggestion{Text: distinct(caster, namesakes), Detail: detail, Pick: func() { picked(caster) }})
		}
		return offered
	}
}
