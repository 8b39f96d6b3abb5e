package gui

import "spellduel/gui/recordview"

// openHandouts draws on the duel on screen, or else on the one that the Duel stop holds.
func (w *Window) openHandouts() {
	for _, s := range []screen{w.current, w.duel} {
		if duel, has := s.(interface{ Handouts() }); has {
			duel.Handouts()
			return
		}
	}
	recordview.Handouts(w.desk(), recordview.NoDuel())
}
