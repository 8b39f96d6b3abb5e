// Package catalog holds what ships with the product: class tables, spells, items and lines to read aloud.
// Each is embedded TOML, read when first needed.
package catalog

import (
	"fmt"

	"github.com/BurntSushi/toml"

	"spellduel/engine"
	"spellduel/engine/spellduel"
)

// mustDecode reads an embedded file. A fault in one is a fault in the build, which the tests catch.
func mustDecode[T any](text string) T {
	var file T
	meta, err := toml.Decode(text, &file)
	if err != nil {
		panic(fmt.Sprintf("catalogue: %v", err))
	}
	if keys := meta.Undecoded(); len(keys) > 0 {
		panic(fmt.Sprintf("catalogue: unknown keys %v", keys))
	}
	return file
}

// byClass types a table's keys, since the TOML decoder panics on a key type that has UnmarshalText.
func byClass[T any](table map[string]T) map[spellduel.Class]T {
	typed := make(map[spellduel.Class]T, len(table))
	for class, value := range table {
		typed[spellduel.Class(class)] = value
	}
	return typed
}

// index finds an entry's position by its name or an alias.
type index map[string]int

// newIndex lets a real name win over an alias, and drops an alias that entries share,
// since a guess between them could be of the wrong level.
func newIndex[T any](entries []T, names func(T) (name string, also []string)) index {
	found := index{}
	aliases := map[string][]int{}
	for i, entry := range entries {
		name, also := names(entry)
		found[engine.Fold(name)] = i
		for _, alias := range also {
			key := engine.Fold(alias)
			aliases[key] = append(aliases[key], i)
		}
	}
	for alias, owners := range aliases {
		if _, taken := found[alias]; !taken && len(owners) == 1 {
			found[alias] = owners[0]
		}
	}
	return found
}

func (x index) find(name string) (int, bool) {
	i, ok := x[engine.Fold(name)]
	return i, ok
}
