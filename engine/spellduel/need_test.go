package spellduel

import (
	"errors"
	"slices"
	"testing"

	"spellduel/engine"
)

// asked plays a round, checking each question that it raises and typing the reply beside it.
func (d *table) asked(dialogue [][2]string, thrown faces, declarations ...Declaration) *table {
	d.t.Helper()
	for _, exchange := range dialogue {
		_, err := Resolve(d.State, Round{Declarations: declarations, Answers: d.answers}, new(slices.Clone(thrown)))
		need, ok := errors.AsType[*Need](err)
		if !ok || need.What() != exchange[0] {
			d.t.Fatalf("got %v, want a need of %s", err, exchange[0])
		}
		answer, err := need.Answer(exchange[1])
		if err != nil {
			d.t.Fatal(err)
		}
		d.answers = append(d.answers, answer)
	}
	d.play(thrown, declarations...).answers = nil
	return d
}

// stranger is a duel in which Bo has a name, slots and 10 points left.
func stranger(t *testing.T) *table {
	t.Helper()
	d := sit(t, 2)
	d.Duelists[bo] = Duelist{Sheet: &Sheet{Name: "Bo"}, Role: Defender, Side: "defender", Start: 30, Pool: 10}
	return d
}

func TestAttackAndBraceNeedNoOtherFigure(t *testing.T) {
	stranger(t).play(faces{5}, attacks(ana, bo, 1), braces(bo, 2)).wantPools(29, 7)
}

func TestASaveAsksOnceForWhatTheSheetLacks(t *testing.T) {
	d, exhaust := stranger(t), exhausts(ana, bo, 4, engine.Wis)
	d.asked([][2]string{{"Bo's level", " 5"}, {"Bo's Wisdom", "11"}, {"Bo's class", "w"}, {"Bo's primes", "Con, wisdom"}}, faces{13}, exhaust)
	d.wantScore(bo, engine.Wis, 10) // 13 + 5 makes 12 + 6
	d.play(faces{12}, exhaust).wantScore(bo, engine.Wis, 8)
}

func TestNoPrimesIsAnAnswer(t *testing.T) {
	d := sit(t, 2)
	d.Duelists[bo].Primes = nil
	d.asked([][2]string{{"Bo's primes", "None"}}, faces{18}, exhausts(ana, bo, 4, engine.Con)).wantScore(bo, engine.Con, 7)
}

func TestASpellAsksForItsLevelSaveAndDice(t *testing.T) {
	d := sit(t, 2).asked([][2]string{{"the level of Riddle", "2"}, {"the save against Riddle", "dex half"}, {"the dice of Riddle", "2d6"}}, faces{18, 9}, casts(ana, bo, riddle))
	d.wantPools(26, 30)
	d.wantHP(bo, 16)
	got, _ := d.Duelists[bo].Knows("Riddle", false)
	same(t, "Bo's copy, whose level is his own", got, Spell{Name: "Riddle", Level: UnknownLevel, Effect: Damage, Save: "dex", OnSave: Half, Damage: formula("2d6")})
}

func TestHitPointsAreAskedForWhenFirstHarmed(t *testing.T) {
	stranger(t).asked([][2]string{{"Bo's hit points", "3"}}, nil, casts(ana, bo, dart)).wantFates("", Felled)
}

func TestRepleteAsksForTheClassOnlyWhenItDecides(t *testing.T) {
	stranger(t).asked([][2]string{{"Bo's Constitution", "4"}, {"Bo's hit points", "9"}}, nil, repletes(bo, trade{Con: 4, HP: 3})).wantPools(30, 15)
	stranger(t).asked([][2]string{{"Bo's class", "druid"}, {"Bo's Wisdom", "14"}}, nil, repletes(bo, trade{Wis: 2})).wantPools(30, 12)

	d := stranger(t)
	d.Duelists[bo].Gauges = engine.Stats[Gauge]{Wis: Whole(0), HP: Whole(9)}
	d.asked([][2]string{{"Bo's class", "cleric"}}, nil, repletes(bo, trade{HP: 3})).wantPools(30, 11)
}

func TestASpellMayJoinTheSheetAsItIsCast(t *testing.T) {
	d := sit(t, 2)
	d.answers = []Answer{{Seat: ana, Figure: SpellKnown, Spell: foreign}}
	d.play(nil, casts(ana, bo, foreign)).answers = nil
	d.play(nil, casts(ana, bo, foreign)).wantHP(bo, 16)
}

func TestAStaleAnswerOverwritesNothing(t *testing.T) {
	d := sit(t, 2)
	told := d.Told([]Answer{
		{Seat: bo, Figure: StatFigure, Stat: engine.HP, Number: 99}, {Seat: bo, Figure: LevelFigure, Number: 1},
		{Seat: bo, Figure: ClassFigure, Class: Druid}, {Seat: ana, Figure: PrimesFigure}, {Seat: 7, Figure: LevelFigure},
	})
	same(t, "state", told, d.State)
}

func TestANeedNamesTheKeyOfAFile(t *testing.T) {
	d := stranger(t)
	refused(t, d.Check(repletes(bo, trade{Con: 1})), `Bo, replete: this needs Bo's Constitution; give "attributes.con" on the sheet`)
	refused(t, d.Check(casts(ana, bo, riddle)), `Ana, casting Riddle: this needs the level of Riddle; give "level" on the sheet`)
}

func TestABadAnswerSaysWhy(t *testing.T) {
	for _, c := range []struct {
		need        Need
		typed, want string
	}{
		{Need{Name: "Bo", Figure: ClassFigure}, " \t", "type Bo's class"},
		{Need{Figure: LevelFigure}, "five", `a level must be a whole number, not "five"`},
		{Need{Figure: LevelFigure}, "0", "a level must be from 1 to 99, not 0"},
		{Need{Figure: StatFigure, Stat: engine.HP}, "0", "hit points must be from 1 to 9999, not 0"},
		{Need{Figure: StatFigure, Stat: "con"}, "100", "a score must be from 0 to 99, not 100"},
		{Need{Figure: SpellLevelFigure}, "10", "a spell's level must be from 1 to 9, not 10"},
		{Need{Figure: ClassFigure}, "bard", `class "bard" is not one of wizard, illusionist, cleric or druid`},
		{Need{Figure: PrimesFigure}, "con luck", `attribute "luck" is not one of str, dex, con, int, wis or cha`},
		{Need{Figure: SpellSaveFigure}, "unknown", "name the attribute that saves, or say none"},
		{Need{Figure: SpellSaveFigure}, "dex quarter", `on_save "quarter" is not one of half or negates`},
		{Need{Figure: SpellDiceFigure}, "lots", `"lots" is not dice; write them like 3d6, 2d4+1, 1d6/level or 1d6/level max 10`},
	} {
		_, err := c.need.Answer(c.typed)
		refused(t, err, c.want)
	}
}
