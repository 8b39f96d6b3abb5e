package gui

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"spellduel/engine"
	"spellduel/engine/parry"
	"spellduel/engine/spellduel"
	"spellduel/engine/view"
	"spellduel/gui/helpview"
	"spellduel/gui/kit"
	"spellduel/gui/parryview"
	"spellduel/gui/recordview"
	"spellduel/gui/rosterview"
	"spellduel/gui/spellduelview"
)

// topicOf gives the topic for a word in a field's name, in each system.
var topicOf = map[engine.System]map[string]string{
	engine.CnC: {
		"attack": "Attack", "brace": "Brace", "spell": "Spell", "amount": "Spell", "counter": "Counter", "item": "Items, if agreed", "exhaust": "Exhaust",
		"replete": "Replete", "con": "Replete", "int": "Replete", "wis": "Replete", "die": "A round", "figure": "Saves", "slots": "The pool", "level": "The pool",
		"stake": "Terms", "place": "Terms", "time": "Terms", "age": "Terms", "constitution": "Saves", "intelligence": "Saves", "wisdom": "Saves",
	},
	engine.PF1: {
		"spell": "A turn", "parry": "The parry", "die": "The result", "damage": "The result", "spellcraft": "When a spell is cast",
		"concentration": "Load", "stake": "A formal duel", "place": "A formal duel", "time": "A formal duel", "initiative": "A formal duel",
	},
}

// openHelp starts on the rule behind the field that has the keyboard.
func (w *Window) openHelp() {
	system, spellduelRulings, parryRulings := w.rulesOnScreen()
	topics := slices.Concat(helpview.InBrief(view.SpellduelRules(spellduelRulings)), helpview.InBrief(view.ParryRules(parryRulings)))
	if system == engine.PF1 {
		topics = slices.Concat(helpview.InBrief(view.ParryRules(parryRulings)), helpview.InBrief(view.SpellduelRules(spellduelRulings)))
	}
	manual, err := helpview.Manual(w.paths.Manual)
	w.host.Failed(err)
	title := ""
	if field, ok := w.host.Window.Canvas().Focused().(kit.Editable); ok {
		// The duelist's name comes first in a field's, so the last word that fits is the one.
		for _, word := range strings.Fields(strings.ReplaceAll(strings.ToLower(cmp.Or(field.Base().Name, field.Base().PlaceHolder)), ",", "")) {
			title = cmp.Or(topicOf[system][word], title)
		}
	}
	helpview.Open(w.host, append(topics, manual...), title)
}

// logTail is how much of the log's end is shown.
const logTail = 12_000

func (a *App) showLog() {
	content, _ := os.ReadFile(a.paths.Log) // no file is nothing logged
	tail := strings.ToValidUTF8(string(content[max(0, len(content)-logTail):]), "")
	scroll := kit.Scroll(kit.Label(cmp.Or(tail, "Nothing has gone wrong.")).Lines(400).Sized(kit.Small))
	a.host.Open(&kit.Dialog{
		Title: "The log", Width: 1000, Height: 560, Content: kit.Column(kit.Hint(a.paths.Log), kit.Grow(kit.Inset(kit.Sunken, scroll))),
		Others: []kit.Object{kit.NewButton("Copy", func() { fyne.CurrentApp().Clipboard().SetContent(string(content)) })},
	})
	scroll.ScrollToBottom()
}

func (a *App) showAbout() {
	a.host.Open(&kit.Dialog{Title: "Spellduel " + fyne.CurrentApp().Metadata().Version, Width: 560, Content: kit.Column(
		kit.Paragraph(view.SpellduelRules(a.prefs.Rulings).Credit), kit.Paragraph(view.ParryRules(a.prefs.ParryRulings).Credit),
		kit.Hint("Castles & Crusades is a trademark of Troll Lord Games, and Pathfinder of Paizo. Spellduel is unofficial, and under the MIT licence."))})
}

// rulesOnScreen is the system in question, and the rulings of the duel that is open, or else those for new duels.
func (w *Window) rulesOnScreen() (engine.System, spellduel.Rulings, parry.Rulings) {
	system, spellduelRulings, parryRulings := engine.CnC, w.prefs.Rulings, w.prefs.ParryRulings
	switch s := w.current.(type) {
	case *spellduelview.Challenge:
		spellduelRulings = s.Plan().Rulings
	case *parryview.Encounter:
		system, parryRulings = engine.PF1, s.Plan().Rulings
	case *rosterview.Screen:
		system = s.System()
	case *recordview.Table:
		if duel, err := w.campaign.Spellduel(s.ID()); err == nil {
			spellduelRulings = duel.State().Rulings
		} else if fight, err := w.campaign.Fight(s.ID()); err == nil {
			system, parryRulings = engine.PF1, fight.State().Rulings
		}
	}
	return system, spellduelRulings, parryRulings
}
