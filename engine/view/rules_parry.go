package view

import "spellduel/engine/parry"

// ParryRules sums up spell parry, as these rulings have it.
func ParryRules(r parry.Rulings) Rules {
	return Rules{
		Title: "Spell parry",
		Lead:  "Pathfinder casters meet a spell with a spell, inside ordinary initiative. A parried spell hangs in the air, and can be fought over.",
		Topics: []Topic{
			{"When a spell is cast", []string{
				"Anyone trained may try once to identify it: Spellcraft against 15 + its level. Readied counterspells come next. Then each creature that it targets or covers may try one parry, until one succeeds.",
			}},
			{"Who may parry", []string{
				"You need Int 3 or more, an attack of opportunity and a spell to expend. You need not have identified the spell.",
				"You have one attack of opportunity, plus your Dex bonus with Combat Reflexes. They return when your turn starts. " +
					either(r.FlatFooted, "Before your first turn you have none, without Combat Reflexes or uncanny dodge.", "You can parry before your first turn."),
				"Level-0 spells " + either(r.CantripParry, "can", "cannot") + " parry. Spell-like abilities " + either(r.ParrySpellLike, "can", "cannot") + " be parried.",
			}},
			{"The parry", []string{
				"Roll d20 + caster level + modifiers against 15 + the spell's caster level.",
				"Kinship, the best that fits: the same spell +10, a variant +4, the same school +2, another school −2.",
				"Your slot against the spell's level: +1 for each level above, −3 for each below.",
				"Another type of magic (arcane, divine, psionic): −2.",
				"Dispel magic takes none of these: d20 + caster level + any bonus to dispel, against 11 + the spell's caster level.",
			}},
			{"The result", []string{
				"A natural 20 destroys the spell. A failure leaves you saving against it at −2.",
				"A success stays it for all its targets; note your margin. It dissipates at the end of its caster's next turn.",
			}},
			{"Redouble", []string{
				"The caster's move action, " + either(r.SameTurnRedouble, "even", "but not") + " in the turn in which the spell was stayed: concentration against its save DC + a fifth of the margin (rounded down) + load.",
				"A success or a natural 20 reactivates it. Whoever stayed it may parry again without expending a spell, for another attack of opportunity.",
			}},
			{"Maintain", []string{
				"The parrier's move action, for any spells that they were the last to stay, until their next turn. A redouble must then succeed by 5 or be a natural 20; a lesser success only keeps the spell stayed for another turn.",
				r.MaintainCheck.Words() + either(r.MaintainCheck == parry.Never, ".", ": concentration against the spell's save DC + load."),
			}},
			{"A turn", []string{
				"Maintain first, then cast or ready, then redouble. To cast and redouble, say so as you cast.",
				"Casting while you maintain, or mean to redouble, takes concentration for each such spell: its save DC + the new spell's level + load. On a failure a maintainer loses the new spell; a redoubler chooses which of the two is lost.",
			}},
			{"Load", []string{
				"Add the levels of the stayed spells that you are maintaining or redoubling, apart from the one that the check is about. It raises every concentration DC.",
			}},
			{"A formal duel", []string{
				"It ends when one side is left. You are out when you are unconscious or cannot go on (being held is not enough), break the terms, or withdraw.",
			}},
		},
		Credit: "Spell parry is from “Quick and Dirty: Interactive Magical Combat for Pathfinder”, Librarians & Leviathans, 2 April 2024. The wording, and the rulings where the post is silent, are ours.",
	}
}
