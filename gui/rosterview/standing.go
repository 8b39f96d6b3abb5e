package rosterview

import (
	"spellduel/gui/kit"
	"spellduel/roster"
)

func (s *sheet) standing() kit.Object   { return kit.Column() }
func (s *sheet) duels() kit.Object      { return kit.Column() }
func (s *Screen) relist(*roster.Caster) { s.reindex() }
