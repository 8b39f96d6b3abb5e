package spellduelview

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"spellduel/engine"
	"spellduel/engine/spellduel"
	"spellduel/gui/kit"
)

// form is the slip's six actions, each beside its rule, over the budget.
func (c *card) form() kit.Object {
	s := c.slip()
	c.budget, c.warning = kit.Line("").Bold(), kit.Hint("")
	override := kit.NewCheck("Override", s.Override, func(on bool) {
		s.Override = on
		c.edited()
	})
	c.learn = kit.NewButton("Add to sheet", func() {
		for i := range s.Spells {
			s.Spells[i].Learn = s.Spells[i].Picked != nil
		}
		c.edited()
	})
	rows := kit.Column()
	c.aims(rows, spellduel.AttackAction, &s.Attacks)
	rows.Add(c.braceRow())
	rows.Add(c.spellRows())
	c.aims(rows, spellduel.CounterAction, &s.Counters)
	c.aims(rows, spellduel.ExhaustAction, &s.Exhausts)
	rows.Add(c.repleteRow())

	yield := kit.NewCheck("Yield", s.Yield, func(on bool) {
		s.Yield = on
		c.edited()
	})
	buttons := kit.Row(yield, override, kit.Spring(), c.repeatButton(), kit.NewButton("Lock", func() { c.lock(c.seat) }))
	c.update()
	return kit.Spaced(4, kit.Grow(kit.Scroll(rows)), kit.Row(kit.Grow(kit.Spaced(0, c.budget, c.warning)), c.learn), c.pilotRow(), buttons)
}

func (c *card) watch(watcher func(spellduel.Declaration)) { c.watchers = append(c.watchers, watcher) }

func actionRow(action spellduel.Action, objects ...kit.Object) *fyne.Container {
	return kit.Row(append([]kit.Object{kit.Wide(kit.Scaled(60), kit.Label(kit.Capitals(action)))}, objects...)...)
}

// number is a field that writes to one place on the slip. The place is found anew, since the slip's lists grow.
func (c *card) number(name, placeholder string, place func() *string) *kit.Field {
	field := kit.NewNumber(placeholder, *place(), func(text string) {
		*place() = text
		c.edited()
	})
	return field.Named(c.board[c.seat].Name + " " + name)
}

// whileFree keeps a held duelist's keyboard out of a field, unless there is something in it to mend.
func (c *card) whileFree(field *kit.Field) {
	c.watch(func(spellduel.Declaration) {
		if barred := c.held() && field.Text == ""; !barred {
			field.Enable()
		} else if c.Window.Canvas().Focused() != fyne.Focusable(field) {
			field.Disable()
		}
	})
}

// candidates are whom a hostile action can be aimed at. Allies come last, and take an override.
func (c *card) candidates() []engine.Seat {
	seats := c.state().Opponents(c.seat)
	for _, seat := range c.state().In() {
		if seat != c.seat && !slices.Contains(seats, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (c *card) seatName(seat engine.Seat) string { return c.board[seat].Name }

// aims adds an Attack, Counter or Exhaust row for each target that the slip has.
func (c *card) aims(rows *fyne.Container, action spellduel.Action, aims *[]aim) {
	for i := range *aims {
		at := func() *aim { return &(*aims)[i] }
		points := c.number(string(action), "", func() *string { return &at().Points })
		row, hint, crowded := actionRow(action, points), kit.Hint(""), action == spellduel.ExhaustAction
		if action != spellduel.CounterAction {
			c.whileFree(points)
		} else if c.state().Terms.Items && c.state().Duelists[c.seat].ItemPoints("") > 0 || at().ItemPoints != "" {
			row.Add(c.number("item", "item", func() *string { return &at().ItemPoints }))
			crowded = true
		}
		target := kit.NewChoice(c.candidates(), c.seatName, at().Target, func(target engine.Seat) {
			at().Target = target
			c.edited()
		})
		row.Add(target)
		if action == spellduel.ExhaustAction {
			row.Add(c.attributeChoice(spellduel.Exhaustible(), func() *engine.Attribute { return &at().Attribute }))
		}
		lines := kit.Spaced(2, row)
		if !crowded || len(c.state().Opponents(c.seat)) == 1 {
			row.Add(kit.Grow(hint))
		} else { // the choices leave no room beside them
			row.Add(kit.Spring())
			lines.Add(actionRow("", kit.Grow(hint)))
		}
		if i == len(*aims)-1 {
			c.addTarget(row, aims, points.Name)
		}
		c.watch(func(spellduel.Declaration) {
			hint.Set(c.rule(action, *at()))
			kit.ShowIf(c.choosesTarget(at().Target), target)
		})
		rows.Add(lines)
	}
}

// choosesTarget is false while this is the only duelist at whom he may aim, so that Tab does not stop to ask.
func (c *card) choosesTarget(target engine.Seat) bool {
	return !slices.Equal(c.state().Opponents(c.seat), []engine.Seat{target}) || c.slip().Override && len(c.candidates()) > 1
}

func (c *card) attributeChoice(attributes []engine.Attribute, place func() *engine.Attribute) kit.Object {
	return kit.NewChoice(attributes, engine.Attribute.Short, cmp.Or(*place(), engine.Con), func(attribute engine.Attribute) {
		*place() = attribute
		c.edited()
	})
}

// addTarget offers one more row, and takes the keyboard to its field.
func (c *card) addTarget(row *fyne.Container, aims *[]aim, field string) {
	free := slices.DeleteFunc(c.state().Opponents(c.seat), func(seat engine.Seat) bool {
		return slices.ContainsFunc(*aims, func(a aim) bool { return a.Target == seat })
	})
	if len(free) > 0 {
		row.Add(kit.Subtle("Target", theme.ContentAddIcon(), func() {
			c.change(func() { *aims = append(*aims, aim{Target: free[0]}) })
			var last *kit.Field
			kit.Walk(c.page, func(object kit.Object) {
				if f, ok := object.(*kit.Field); ok && f.Name == field {
					last = f
				}
			})
			c.Host.Focus(last)
		}))
	}
}

// rule says what an action does, with the typed figure in it.
func (c *card) rule(action spellduel.Action, a aim) string {
	state := c.state()
	points, _ := kit.Points("", a.Points)
	fromItem, _ := kit.Points("", a.ItemPoints)
	switch {
	case action != spellduel.CounterAction && c.held():
		return "not while held"
	case action == spellduel.AttackAction && a.blank() && state.Rulings.DamageCap > 0:
		return fmt.Sprintf("blank is no attack; at most %d damage a point", state.Rulings.DamageCap)
	case action == spellduel.AttackAction && a.blank():
		return "blank is no attack; 0 is the free attack"
	case action == spellduel.AttackAction && state.Rulings.DamageCap > 0:
		return fmt.Sprintf("d20 + %d against armour; at most %d damage", points, points*state.Rulings.DamageCap)
	case action == spellduel.AttackAction:
		return fmt.Sprintf("d20 + %d against armour", points)
	case action == spellduel.CounterAction:
		words := "stops a spell of that level, blind"
		if points+fromItem > 0 {
			words = fmt.Sprintf("stops spells of %s in all", engine.Count(points+fromItem, "level"))
		}
		if left := state.Duelists[c.seat].ItemPoints(""); left > 0 && state.Terms.Items {
			words += fmt.Sprintf("; items hold %d", left)
		}
		return words
	case points <= 0:
		return "wears an attribute down"
	default:
		attribute := cmp.Or(a.Attribute, engine.Con)
		return fmt.Sprintf("takes %d, or %d on a save", points/state.Rulings.ExhaustDivisor(attribute, false), points/state.Rulings.ExhaustDivisor(attribute, true))
	}
}

func (c *card) braceRow() kit.Object {
	hint := kit.Hint("")
	c.watch(func(d spellduel.Declaration) {
		words, items := "2 armour a point", c.state().ItemArmour(c.seat)
		if d.Brace > 0 {
			words = fmt.Sprintf("armour %d; costs %d if it breaks", 2*d.Brace+items, d.Brace/2)
		} else if items > 0 {
			words += fmt.Sprintf(", and %d from items", items)
		}
		hint.Set(words)
	})
	return actionRow(spellduel.BraceAction, c.number("brace", "", func() *string { return &c.slip().Brace }), kit.Grow(hint))
}

// repleteRow shows a field for each thing that he may trade just now.
func (c *card) repleteRow() kit.Object {
	fields, full := kit.Flow(), kit.Hint("after a loss, attribute points refill the pool")
	for _, stat := range tradeOrder {
		field := c.number("replete "+string(stat), "", func() *string { return c.slip().Replete.Of(stat) })
		pair := kit.Row(kit.Label(stat.Short()).Sized(kit.Small).In(kit.Muted), field)
		fields.Add(pair)
		c.watch(func(d spellduel.Declaration) {
			state := c.state()
			room := state.Duelists[c.seat].Pool < state.Duelists[c.seat].Start
			may := slices.Contains(state.Tradable(c.seat), engine.Attribute(stat)) || stat == engine.HP && state.MayTradeHitPoints(c.seat, d.Replete)
			kit.ShowIf(field.Text != "" || room && (may || c.slip().Override), pair)
			kit.ShowIf(!room, full)
		})
	}
	return actionRow(spellduel.RepleteAction, kit.Grow(kit.Spaced(0, fields, full)))
}

// repeatButton fills the slip with his last declaration, less its Replete.
func (c *card) repeatButton() kit.Object {
	button := kit.NewButton("Repeat", nil)
	for _, step := range slices.Backward(c.duel.Record().Steps) {
		if step.Input.Round == nil {
			continue
		}
		for _, d := range step.Input.Round.Declarations {
			if d.By == c.seat {
				d.Replete = spellduel.Replete{}
				button.OnTapped = func() { c.fill(d) }
			}
		}
		break
	}
	kit.ShowIf(button.OnTapped != nil, button)
	return button
}

// fill writes a whole declaration on the slip, as one change.
func (c *card) fill(d spellduel.Declaration) {
	c.change(func() {
		*c.slip(), c.open = slipOf(d), c.seat
		c.slip().tidy(c.state(), c.seat)
		c.forgetSpellDice(c.seat)
	})
}

// tradeOrder puts what is usually traded first.
var tradeOrder = []engine.Stat{engine.Con.Stat(), engine.Int.Stat(), engine.Wis.Stat(), engine.Str.Stat(), engine.Dex.Stat(), engine.Cha.Stat(), engine.HP}
