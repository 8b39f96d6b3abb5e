package dueltest

import (
	"slices"

	"pgregory.net/rapid"

	"spellduel/engine"
	"spellduel/engine/spellduel"
)

// Round draws a legal declaration for everyone who is in. Resolving it may still need figures.
func Round(t *rapid.T, state spellduel.State) spellduel.Round {
	var round spellduel.Round
	for _, seat := range state.In() {
		d := spellduel.Declaration{By: seat, Yield: oneIn(t, 40)}
		for range 5 - between(t, 0, 5) {
			if bolder := withAction(t, state, d); state.Check(bolder) == nil {
				d = bolder
			}
		}
		round.Declarations = append(round.Declarations, d)
	}
	return round
}

// withAction adds one action, which may be illegal.
func withAction(t *rapid.T, state spellduel.State, d spellduel.Declaration) spellduel.Declaration {
	duelist := state.Duelists[d.By]
	target, override := pick(t, state.Opponents(d.By)...), oneIn(t, 8)
	if override {
		target = pick(t, state.In()...)
	}
	points := between(t, 0, max(1, state.Budget(d).Left()/2))
	switch pick(t, spellduel.SpellAction, spellduel.AttackAction, spellduel.BraceAction, spellduel.CounterAction, spellduel.ExhaustAction, spellduel.RepleteAction) {
	case spellduel.AttackAction:
		d.Attacks = append(slices.Clip(d.Attacks), spellduel.Attack{Target: target, Points: points, Override: override})
	case spellduel.BraceAction:
		d.Brace = points
	case spellduel.CounterAction:
		counter := spellduel.Counter{Target: target, Points: points / 2, Override: override}
		if state.Terms.Items && duelist.ItemPoints("") > 0 {
			counter.ItemPoints = between(t, 0, 5)
			if item := pick(t, duelist.Items...); item.Kind == spellduel.CounterItem {
				counter.Item = item.Name
			}
		}
		d.Counters = append(slices.Clip(d.Counters), counter)
	case spellduel.ExhaustAction:
		d.Exhausts = append(slices.Clip(d.Exhausts), spellduel.Exhaust{Target: target, Points: points, Attribute: pick(t, spellduel.Exhaustible()...), Override: override})
	case spellduel.SpellAction:
		d.Spells = append(slices.Clip(d.Spells), cast(t, state, d.By, target, override))
	case spellduel.RepleteAction:
		stat := pick(t, engine.Con, engine.Int, engine.Wis, engine.Str).Stat()
		d.Replete.Override = override
		if *d.Replete.Traded.Of(stat) = between(t, 1, 4); oneIn(t, 2) {
			*d.Replete.Traded.Of(stat) = duelist.Gauges.Of(stat).Now()
			d.Replete.Traded.HP = spellduel.HitPointsPerPoint * between(t, 0, 2)
		}
	}
	return d
}

func cast(t *rapid.T, state spellduel.State, by, target engine.Seat, override bool) spellduel.Cast {
	spell := pick(t, state.Duelists[by].Castable(state.Terms.Items)...)
	if override && oneIn(t, 2) {
		spell = spellduel.Spell{Name: "Borrowed Fire", Level: 1, Effect: spellduel.Damage, Damage: Formula("1d4"), Save: spellduel.NoSave}
	}
	c := spellduel.Cast{Spell: spell, Targets: []engine.Seat{target}, Override: override}
	switch {
	case spell.Area && oneIn(t, 2):
		c.Targets = state.Opponents(by)
	case spell.OnCaster():
		c.Targets[0] = pick(t, append([]engine.Seat{by}, state.In()...)...)
	}
	if spell.Effect.NamesAttribute() {
		c.Attribute = pick(t, spellduel.Exhaustible()...)
	}
	if spell.Effect.Rolled() && oneIn(t, 6) {
		c.Amount = new(between(t, 0, 9))
	}
	return c
}
