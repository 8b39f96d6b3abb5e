package spellduel

import (
	"spellduel/engine"
	"spellduel/engine/dice"
)

// AttackDamage is what a hit by this margin takes from the target's pool.
func (r Rulings) AttackDamage(margin, points int) int {
	if r.Damage == HalfMargin {
		margin /= 2
	}
	if r.DamageCap > 0 {
		return min(margin, r.DamageCap*points)
	}
	return margin
}

// BraceCost is what a brace takes from the pool. One that an attack broke costs half.
func (r Rulings) BraceCost(points int, attacked, broken bool) int {
	switch {
	case broken:
		return points / 2
	case !attacked && r.IdleBrace == IdleKept:
		return 0
	default:
		return points
	}
}

func (r *round) attacks() error {
	for _, d := range r.declared {
		for _, attack := range d.Attacks {
			if err := r.attack(d.By, attack); err != nil {
				return err
			}
		}
	}
	for _, d := range r.declared {
		r.brace(d)
	}
	return nil
}

func (r *round) attack(by engine.Seat, attack Attack) error {
	roll, err := r.roll(Label(AttackRoll, by, attack.Target, 0), dice.D20, by)
	if err != nil {
		return err
	}
	check := engine.NewCheck(roll, engine.Sum{{Value: attack.Points, Of: engine.Nobody}}, r.armour(attack.Target))
	event := engine.Event{Kind: Attacked, By: by, On: attack.Target, Points: attack.Points, Check: check}
	target := &r.tallies[attack.Target]
	target.attacked = true
	if check.Success {
		event.Amount = r.before.Rulings.AttackDamage(check.Margin(), attack.Points)
		target.broken = true
		target.damage += event.Amount
	}
	r.tallies[by].attack += attack.Points
	r.log(event)
	return nil
}

func (r *round) armour(seat engine.Seat) engine.Sum {
	brace := r.declared[seat].Brace
	return engine.Sum(nil).Times(brace, 2, "brace", engine.Nobody).
		Plus(r.before.ItemArmour(seat), "items", seat)
}

func (r *round) brace(d Declaration) {
	if d.Brace == 0 {
		return
	}
	t, kind := &r.tallies[d.By], BraceIdle
	if t.broken {
		kind = BraceBroke
	} else if t.attacked {
		kind = BraceHeld
	}
	t.brace = r.before.Rulings.BraceCost(d.Brace, t.attacked, t.broken)
	r.log(engine.Event{Kind: kind, By: d.By, On: engine.Nobody, Points: d.Brace, Amount: t.brace})
}
