package engine

import "fmt"

// Rule names a rule of either system, as an error or the log calls it.
type Rule string

// Breach is a move that the rules refuse.
type Breach struct {
	By   Seat
	Name string
	Rule Rule
	// Reason says what is wrong and how to mend it.
	Reason string
	// Waivable is a rule that the GM may override.
	Waivable bool
}

func (b *Breach) Error() string {
	if b.Name == "" {
		return fmt.Sprintf("%s: %s", b.Rule, b.Reason)
	}
	return fmt.Sprintf("%s, %s: %s", b.Name, b.Rule, b.Reason)
}
