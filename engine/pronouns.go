package engine

import "bytes"

// Pronouns are a caster's, if the GM set them. Without them the log repeats the name.
type Pronouns string

const (
	He   Pronouns = "he"
	She  Pronouns = "she"
	They Pronouns = "they"
	It   Pronouns = "it"
)

// AllPronouns lists the choices.
func AllPronouns() []Pronouns { return []Pronouns{He, She, They, It} }

// UnmarshalText reads "she" and "she/her" alike.
func (p *Pronouns) UnmarshalText(text []byte) error {
	subject, _, _ := bytes.Cut(text, []byte("/"))
	return ParseWord(p, subject, "pronouns", AllPronouns()...)
}

// Possessive is "her", or "Teirala's" when no pronouns are set.
func (p Pronouns) Possessive(name string) string {
	switch p {
	case He:
		return "his"
	case She:
		return "her"
	case They:
		return "their"
	case It:
		return "its"
	default:
		return name + "'s"
	}
}
