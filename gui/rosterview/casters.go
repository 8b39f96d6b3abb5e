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

// CasterSuggester offers one system's casters by name.
func CasterSuggester(host *kit.Host, c *campaign.Campaign, system engine.System, picked func(roster.Caster)) func(string) []kit.Suggestion {
	load := sync.OnceValue(func() kit.Index[roster.Caster] {
		casters, err := c.Casters()
		host.Failed(err)
		casters = slices.DeleteFunc(casters, func(caster roster.Caster) bool { return caster.System != system })
		return kit.NewIndex(casters, func(caster roster.Caster) string { return caster.Name })
	})
	return func(typed string) []kit.Suggestion {
		var offered []kit.Suggestion
		for _, caster := range load().Best(typed, 30) {
			detail := kit.Dotted(caster.About(), mark(caster), strings.Join(caster.Tags, ", "))
			offered = append(offered, kit.Suggestion{Text: caster.Name, Detail: detail, Pick: func() { picked(caster) }})
		}
		return offered
	}
}
