package rosterview

import (
	"cmp"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"spellduel/engine"
	"spellduel/gui/kit"
	"spellduel/roster"
)

// order is a way to sort the roster.
type order string

const (
	byName   order = "By name"
	byLevel  order = "By level"
	byPool   order = "By pool"
	byNewest order = "Newest first"
)

// filters are the controls that narrow and sort the list.
type filters struct {
	*fyne.Container
	roster.Filter
	order         order
	levels        *kit.Field
	mistyped      error
	classes, tags []string
}

// drawFilters offers the classes and tags that the roster has.
func (s *Screen) drawFilters() {
	f := &s.filters
	classes, tags := map[string]bool{"": true, f.Class: true}, map[string]string{"": "", engine.Fold(f.Tag): f.Tag}
	for _, caster := range s.casters {
		for _, class := range caster.Classes() {
			classes[class] = true
		}
		for _, tag := range caster.Tags {
			tags[engine.Fold(tag)] = cmp.Or(tags[engine.Fold(tag)], tag)
		}
	}
	var sortedTags []string
	for _, folded := range slices.Sorted(maps.Keys(tags)) {
		sortedTags = append(sortedTags, tags[folded])
	}
	if sortedClasses := slices.Sorted(maps.Keys(classes)); !slices.Equal(sortedClasses, f.classes) || !slices.Equal(sortedTags, f.tags) {
		f.classes, f.tags = sortedClasses, sortedTags
		systems := map[engine.System]string{"": "Both games", engine.CnC: "C&C", engine.PF1: "Pathfinder"}
		sorting := kit.NewChoice([]order{byName, byLevel, byPool, byNewest}, kit.Capitals, f.order, func(o order) {
			f.order = o
			s.reindex()
		})
		kit.Fill(f.Container,
			kit.Row(kit.Narrowing([]engine.System{"", engine.CnC, engine.PF1}, func(system engine.System) string { return systems[system] }, &f.System, s.narrow),
				kit.Narrowing(f.classes, kit.CapitalsOr[string]("Any class"), &f.Class, s.narrow)),
			kit.Row(kit.Narrowing(f.tags, func(tag string) string { return cmp.Or(tag, "Any tag") }, &f.Tag, s.narrow), kit.Wide(60, f.levels), kit.Grow(kit.Wide(60, sorting))))
	}
}

// sort puts the roster in the chosen order, and equals by name.
func (s *Screen) sort() {
	type key struct {
		first int
		name  string
	}
	keys := make(map[*roster.Caster]key, len(s.casters))
	for _, caster := range s.casters {
		k := key{name: engine.Fold(caster.Name)}
		switch s.filters.order {
		case byLevel:
			k.first = -caster.Rank()
		case byPool:
			k.first = -caster.Pool().Total()
		case byNewest:
			k.first = -int(caster.ID)
		case byName:
		}
		keys[caster] = k
	}
	slices.SortFunc(s.casters, func(a, b *roster.Caster) int {
		return cmp.Or(keys[a].first-keys[b].first, cmp.Compare(keys[a].name, keys[b].name), cmp.Compare(a.ID, b.ID))
	})
}
