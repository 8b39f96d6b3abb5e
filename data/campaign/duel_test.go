package campaign

import (
	"encoding/json"
	"testing"
	"time"

	"pgregory.net/rapid"

	"spellduel/engine"
	"spellduel/engine/seeded"
	"spellduel/engine/spellduel"
	"spellduel/engine/spellduel/dueltest"
	"spellduel/engine/view"
)

func upTo(record spellduel.Record, head int) spellduel.Record {
	record.Steps = record.Steps[:head+1]
	return record
}

func example(t *testing.T) (*Campaign, *Spellduel, spellduel.Record) {
	c, record := fresh(t), dueltest.Example(t, spellduel.Examples)
	return c, got(Start(c, record, 0)), record
}

// unsynced spares a test of many commits the wait for the disk.
func unsynced(t *testing.T, c *Campaign) *Campaign {
	t.Helper()
	got(c.db.Exec("PRAGMA synchronous = OFF"))
	return c
}

func TestAStoredStepReadsBackEqual(t *testing.T) {
	c := unsynced(t, fresh(t))
	seeded.Check(t, func(t *rapid.T) {
		record := dueltest.Record(t)
		duel := got(Start(c, upTo(record, 0), 0))
		for _, step := range record.Steps[1:] {
			must(t, duel.Push(step))
		}
		same(t, "record", got(c.Spellduel(duel.ID())).Record(), record)
		same(t, "listing", got(c.Listing(duel.ID())).Summary, record.State().Summary())
	})
}

func TestUndoAndRedoRestoreExactlyAcrossAReopen(t *testing.T) {
	path := fresh(t).Path()
	seeded.Check(t, func(rt *rapid.T) {
		record, first := dueltest.Record(rt), unsynced(t, got(Open(path)))
		duel, last := got(Start(first, record, 0)), len(record.Steps)-1
		undos, redos := rapid.IntRange(0, last+1).Draw(rt, "undos"), rapid.IntRange(0, last+1).Draw(rt, "redos")
		for range undos {
			must(rt, duel.Undo())
		}
		must(rt, first.Close())

		second, head := unsynced(t, got(Open(path))), max(0, last-undos)
		defer second.Close()
		duel = got(second.Spellduel(duel.ID()))
		same(rt, "after undo", duel.Record(), upTo(record, head))
		same(rt, "listing", got(second.Listing(duel.ID())).Summary, record.Steps[head].State.Summary())
		for range redos {
			must(rt, duel.Redo())
		}
		head = min(last, head+redos)
		same(rt, "after redo", duel.State(), record.Steps[head].State)
		same(rt, "steps", len(duel.Record().Steps), head+1)
		same(rt, "can undo and redo", []bool{duel.CanUndo(), duel.CanRedo()}, []bool{head > 0, head < last})
	})
}

func TestANewStepDropsThoseWaitingForARedo(t *testing.T) {
	c, duel, record := example(t)
	handedOut := duel.Record()
	verdict := got(spellduel.Judge(record.Steps[0].State, spellduel.Verdict{}))
	must(t, duel.Undo(), duel.SaveDraft(json.RawMessage(`"dropped"`)), duel.Undo(), duel.Push(verdict))
	for _, d := range []*Spellduel{duel, got(c.Spellduel(duel.ID()))} {
		same(t, "steps", d.Record().Steps, []spellduel.Step{record.Steps[0], verdict})
		same(t, "can redo, or has a draft", d.CanRedo() || d.Draft() != nil, false)
	}
	same(t, "an earlier record", handedOut, record)
}

func TestADraftStaysWithItsStep(t *testing.T) {
	c, duel, record := example(t)
	draft := json.RawMessage(`{"locked":true}`)
	must(t, duel.Undo(), duel.SaveDraft(draft), duel.Push(record.Steps[2]))
	duel = got(opened(t, c.Path()).Spellduel(duel.ID()))
	same(t, "the next step's draft", duel.Draft(), nil)
	must(t, duel.Undo())
	same(t, "after undo", duel.Draft(), draft)
	must(t, duel.SaveDraft(nil))
	same(t, "once cleared", got(c.Spellduel(duel.ID())).Draft(), nil)
}

func TestNarrationAndMasksCanChangeAfterwards(t *testing.T) {
	c, duel, record := example(t)
	must(t, duel.Narrate(1, "Asdaob freezes."), duel.SetMask("Asdaob", engine.Mask{Alias: "Hood", Openness: engine.Hidden}))
	same(t, "narration", got(c.View(duel.ID(), view.Players)).Chapters[1].Narration, "Hood freezes.")
	same(t, "the record that it started from", record, dueltest.Example(t, spellduel.Examples))
	same(t, "a step that does not exist", duel.Narrate(3, "Lost").Error(), "the step must be from 0 to 2, not 3")
}

func TestTwoWindowsCannotOverwriteEachOthersDuel(t *testing.T) {
	c, duel, record := example(t)
	other := got(opened(t, c.Path()).Spellduel(duel.ID()))
	must(t, duel.Undo())
	wantError(t, other.Push(record.Steps[1]), ErrChanged)
	wantError(t, other.SaveDraft(json.RawMessage(`1`)), ErrChanged)
	same(t, "the refused window", other.Record(), record)
	must(t, duel.Redo())
	same(t, "the file", got(c.Spellduel(duel.ID())).Record(), record)
}

func TestTheHistoryListsTheLastPlayedFirst(t *testing.T) {
	c, first, record := example(t)
	second := got(Start(c, record, 0))
	c.now = func() time.Time { return time.Now().Add(time.Hour) }
	must(t, first.Undo())
	history := got(c.History())
	same(t, "order", []DuelID{history[0].ID, history[1].ID}, []DuelID{first.ID(), second.ID()})
	_, err := c.Spellduel(9)
	same(t, "a duel that is not there", err.Error(), "the history has no duel 9")
}

func TestADamagedStepIsReported(t *testing.T) {
	for _, damage := range []string{`UPDATE steps SET body = '{' WHERE position = 1`, `DELETE FROM steps WHERE position = 2`} {
		c, duel, _ := example(t)
		got(c.db.Exec(damage))
		_, err := c.Spellduel(duel.ID())
		wantError(t, err, ErrDamaged)
	}
}
