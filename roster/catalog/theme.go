package catalog

import "spellduel/engine"

// Theme is how a caster's magic looks. It colours descriptions and changes no rule.
type Theme string

// The themes.
const (
	Fire     Theme = "fire"
	Frost    Theme = "frost"
	Storm    Theme = "storm"
	Death    Theme = "death"
	Holy     Theme = "holy"
	Illusion Theme = "illusion"
	Nature   Theme = "nature"
	Mind     Theme = "mind"
	Force    Theme = "force"
)

// Themes lists every theme.
func Themes() []Theme {
	return []Theme{Fire, Frost, Storm, Death, Holy, Illusion, Nature, Mind, Force}
}

// UnmarshalText reads a theme's name.
func (t *Theme) UnmarshalText(text []byte) error {
	return engine.ParseWord(t, text, "theme", Themes()...)
}
