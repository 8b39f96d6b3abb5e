package catalog

import (
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"spellduel/engine"
	"spellduel/engine/spellduel"
)

//go:embed cnc-items.toml
var cncItemsFile string

// cncItem is an item as the file has it, with its spells by name.
type cncItem struct {
	Name     string
	Also     []string
	Kind     spellduel.ItemKind
	Bonus    int
	Protects []engine.Attribute
	Class    spellduel.Class
	Spells   []string
}

var cncItems = sync.OnceValues(func() ([]cncItem, index) {
	items := mustDecode[struct{ Items []cncItem }](cncItemsFile).Items
	return items, newIndex(items, func(it cncItem) (string, []string) { return it.Name, it.Also })
})

// item makes a copy that its owner may edit.
func (it cncItem) item() spellduel.Item {
	item := spellduel.Item{Name: it.Name, Kind: it.Kind, Bonus: it.Bonus, Protects: slices.Clone(it.Protects)}
	for _, name := range it.Spells {
		spell, ok := FindCnCSpell(name)
		if !ok {
			panic(fmt.Sprintf("catalogue: %s lends the unknown spell %s", it.Name, name))
		}
		item.Spells = append(item.Spells, spell.For(it.Class))
	}
	return item
}

// CnCItems lists the items by kind.
func CnCItems() []spellduel.Item {
	entries, _ := cncItems()
	items := make([]spellduel.Item, len(entries))
	for i, entry := range entries {
		items[i] = entry.item()
	}
	return items
}

// FindCnCItem finds an item by its name or another edition's.
func FindCnCItem(name string) (spellduel.Item, bool) {
	entries, names := cncItems()
	i, ok := names.find(name)
	if !ok {
		return spellduel.Item{}, false
	}
	return entries[i].item(), true
}
