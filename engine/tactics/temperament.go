package tactics

import (
	"spellduel/engine"
	"spellduel/engine/dice"
	"spellduel/engine/spellduel"
)

// Temperament is how an NPC duels. Blank is Ruthless.
type Temperament string

const (
	// Ruthless is the tactician's best.
	Ruthless   Temperament = "ruthless"
	Aggressive Temperament = "aggressive"
	Cautious   Temperament = "cautious"
	Trickster  Temperament = "trickster"
	Novice     Temperament = "novice"
)

// Temperaments lists them all.
func Temperaments() []Temperament {
	return []Temperament{Ruthless, Aggressive, Cautious, Trickster, Novice}
}

func (t *Temperament) UnmarshalText(text []byte) error {
	return engine.ParseWord(t, text, "temperament", Temperaments()...)
}

// taste is what a temperament adds to a move's score for its own liking.
func (t Temperament) taste(m *move) float64 {
	liking := func(points, plenty int) float64 { return clamp(float64(points) / float64(plenty)) }
	switch t {
	case Aggressive:
		return 0.14*liking(m.attack, 8) - 0.08*liking(m.brace, 3) - 0.05*liking(m.counter, 1)
	case Cautious:
		return 0.14*liking(m.brace, 4) + 0.05*liking(m.counter, 2) - 0.05*liking(m.attack, 8)
	case Trickster:
		taste := 0.05*liking(m.exhaust, 4) + 0.03*liking(m.counter, 2)
		if m.casts(spellduel.Hold) || m.casts(spellduel.Drain) {
			taste += 0.15
		}
		return taste
	default:
		return 0
	}
}

// guess is a novice's move: an attack or any spell, at times with a small brace, and no thought for what the foe will do.
func (f *fighter) guess(random dice.Random) move {
	m := move{attack: noAttack, keep: 3}
	add := func(change func(*move)) {
		bolder := m
		if change(&bolder); f.legal(&bolder) && f.cost(&bolder) < f.budget() {
			m = bolder
		}
	}
	if len(f.blasts) > 0 && random.IntN(3) == 0 {
		add(func(m *move) { m.blast, m.copies = f.blasts[random.IntN(len(f.blasts))], 1 })
	} else {
		add(func(m *move) { m.attack = 1 + random.IntN(1+f.pool/3) })
	}
	if f.held || random.IntN(2) == 0 {
		add(func(m *move) { m.brace = 1 + random.IntN(1+f.pool/4) })
	}
	return m
}

// adjective follows "is".
func (t Temperament) adjective() string {
	if t == Trickster || t == Novice {
		return "a " + string(t)
	}
	return string(t)
}
