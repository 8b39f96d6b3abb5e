package sheet

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"spellduel/engine"
)

// table is a TOML table as the parser gives it.
type table = map[string]any

var separators = strings.NewReplacer("-", "_", " ", "_")

// canonical reads "Location-Bonus" as "location_bonus", and "Constitution" as "con".
func canonical(key string) string {
	return separators.Replace(engine.Fold(string(engine.Abbreviate([]byte(key)))))
}

// written lists a table's keys in a fixed order, so that a file always gets the same error.
func written(t table) []string { return slices.Sorted(maps.Keys(t)) }

func lookUp(t table, key string) (value any, found bool) {
	for _, typed := range written(t) {
		if canonical(typed) == key {
			return t[typed], true
		}
	}
	return nil, false
}

// layout is a struct's keys, and where each one's field is.
type layout struct {
	keys   []string
	fields [][]int
}

var layouts sync.Map

func layoutOf(t reflect.Type) layout {
	if known, ok := layouts.Load(t); ok {
		return known.(layout)
	}
	var l layout
	for _, field := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			l.keys, l.fields = append(l.keys, key), append(l.fields, field.Index)
		}
	}
	layouts.Store(t, l)
	return l
}

// Given lists the keys of a decoded struct that hold something.
func Given[T any](decoded T) []string {
	value := reflect.ValueOf(decoded)
	l := layoutOf(value.Type())
	var given []string
	for i, key := range l.keys {
		if !value.FieldByIndex(l.fields[i]).IsZero() {
			given = append(given, key)
		}
	}
	return given
}
