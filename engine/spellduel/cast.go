package spellduel

import (
	"spellduel/engine"
	"spellduel/engine/dice"
)

// casting is a spell that no counter stopped.
type casting struct {
	Cast
	by  engine.Seat
	nth int
	// rolled is its damage or healing, once a target has needed it.
	rolled *dice.Roll
}

func (r *round) spells() error {
	var castings []*casting
	for _, d := range r.declared {
		for nth, cast := range d.Spells {
			cast.Spell = r.before.SpellOf(d.By, cast)
			r.tallies[d.By].spell += cast.Spell.Cost()
			r.log(engine.Event{Kind: Casts, By: d.By, On: engine.Nobody, Name: cast.Spell.Name, Points: cast.Spell.Cost(), Amount: cast.Spell.Level})
			if !r.stops(d.By, cast.Spell) {
				castings = append(castings, &casting{Cast: cast, by: d.By, nth: nth})
			}
		}
	}
	// Healing and wards come before the round's harm.
	for _, hostile := range []bool{false, true} {
		for _, c := range castings {
			if c.Spell.Effect.Hostile() != hostile {
				continue
			}
			for _, target := range c.Targets {
				if err := r.land(c, target); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (r *round) land(c *casting, target engine.Seat) error {
	event := engine.Event{By: c.by, On: target, Name: c.Spell.Name}
	var err error
	switch c.Spell.Effect {
	case Drain:
		return r.exhaust(c.by, Exhaust{Target: target, Points: c.Spell.Cost(), Attribute: c.Attribute}, c.Spell.Name, Label(SpellSave, c.by, target, c.nth))
	case Damage:
		event.Kind, err = Struck, r.strike(c, &event)
	case Heal, Restore:
		event.Kind, err = Healed, r.heal(c, &event)
	case Ward:
		event.Kind, r.tallies[target].warded = Warded, true
	case Hold:
		var saved bool
		if saved, err = r.resist(c, &event); !saved {
			event.Amount, r.tallies[target].held = 1, true
		}
		event.Kind = Holds
	default:
		if event.Kind = Touched; target != c.by {
			_, err = r.resist(c, &event)
		}
	}
	r.log(event)
	return err
}

// resist rolls the target's save, if the spell allows one, into its event.
func (r *round) resist(c *casting, event *engine.Event) (saved bool, err error) {
	if c.Spell.Save == UnknownSave {
		return false, r.before.needSpell(c.by, SpellSaveFigure, c.Spell)
	}
	attribute, allowed := c.Spell.Save.Attribute()
	if !allowed {
		return false, nil
	}
	event.Stat = attribute.Stat()
	event.Check, err = r.save(event.On, c.by, attribute, Label(SpellSave, c.by, event.On, c.nth))
	return err == nil && event.Check.Success, err
}

func (r *round) strike(c *casting, event *engine.Event) error {
	saved, err := r.resist(c, event)
	if err != nil || saved && c.Spell.OnSave != Half {
		return err
	}
	hp, err := r.after.gauge(event.On, engine.HP, "damage")
	if err != nil {
		return err
	}
	if err := r.amount(c, event, hp.Now()); err != nil {
		return err
	}
	if event.Amount = event.Points; saved {
		event.Amount /= 2
	}
	r.tallies[event.On].harm.HP += event.Amount
	return nil
}

func (r *round) heal(c *casting, event *engine.Event) error {
	if event.Stat = engine.HP; c.Spell.Effect == Restore {
		event.Stat = c.Attribute.Stat()
	}
	// A gauge that nobody has given has lost nothing, and dice that can mend nothing do not matter.
	lost := r.before.Duelists[event.On].Gauges.Of(event.Stat).Lost
	if lost == 0 {
		return nil
	}
	if err := r.amount(c, event, lost); err != nil {
		return err
	}
	event.Amount = r.after.Duelists[event.On].Gauges.Of(event.Stat).mend(event.Points)
	return nil
}

// amount puts a spell's damage or healing in its event. Everything is what a formula of "all" comes to.
func (r *round) amount(c *casting, event *engine.Event, everything int) error {
	formula := c.Spell.Damage
	spare, all := formula.All()
	switch {
	case c.Amount != nil:
		event.Points = *c.Amount
		return nil
	case !formula.Known():
		return r.before.needSpell(c.by, SpellDiceFigure, c.Spell)
	case all:
		event.Points = max(0, everything-spare)
		event.Sum = engine.Sum{{Value: everything, Source: "in all", Of: event.On}}.Plus(-spare, "spared", engine.Nobody)
		return nil
	}
	level, err := r.before.level(c.by, "casting "+c.Spell.Name)
	if err != nil && formula.Scales() {
		return err
	}
	what := formula.At(level)
	if what.Count == 0 {
		event.Points = what.Min()
		return nil
	}
	if c.rolled == nil {
		roll, err := r.roll(Label(SpellAmount, c.by, engine.Nobody, c.nth), what, c.by)
		if err != nil {
			return err
		}
		c.rolled = &roll
	}
	event.Points, event.Roll = c.rolled.Total, c.rolled
	return nil
}
