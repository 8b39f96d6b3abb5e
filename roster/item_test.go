package roster_test

import (
	"strings"
	"testing"

	"spellduel/engine"
	"spellduel/roster"
)

func TestAMisspeltItemSuggestsTheCataloguesNearest(t *testing.T) {
	for name, ending := range map[string]string{
		"Wand of negaton":      `did you mean "Wand of negation"?`,
		"ring of protecton +2": `did you mean "Ring of protection +2"?`,
		"Grandmother's teapot": "the catalogue has no such item",
	} {
		err := roster.Caster{System: engine.CnC, Name: "Orsk", Items: []roster.Item{{Name: name}}}.Check()
		if err == nil || !strings.HasSuffix(err.Error(), ending) {
			t.Errorf("%s: got %v, want it to end %q", name, err, ending)
		}
	}
}
