package engine

// Openness is how much of a duelist's figures players see.
type Openness string

const (
	Open   Openness = "open"
	Banded Openness = "banded"
	Hidden Openness = "hidden"
)

func (o *Openness) UnmarshalText(text []byte) error {
	return ParseWord(o, text, "openness", Open, Banded, Hidden)
}

// DefaultOpenness is open for a player's caster and banded for the GM's.
func DefaultOpenness(pc bool) Openness {
	if pc {
		return Open
	}
	return Banded
}

// Mask is how a duelist appears to players.
type Mask struct {
	Alias    string   `json:"alias,omitempty"`
	Openness Openness `json:"openness"`
}

// Masks holds each duelist's mask by his name in the duel, which is unique there.
type Masks map[string]Mask
