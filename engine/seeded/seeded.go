// Package seeded runs property tests that repeat.
package seeded

import (
	"errors"
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check is rapid.Check with a seed that repeats, unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := errors.Join(flag.Set("rapid.seed", "31475"), flag.Set("rapid.nofailfile", "true")); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
