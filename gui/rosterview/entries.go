package rosterview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"spellduel/gui/kit"
)

// entries is one of a sheet's lists, such as its spells: a picker that adds, over rows to edit and remove.
type entries[T any] struct {
	*sheet
	list  *[]T
	words func(T) (name, detail string)
	// edit may be nil, for entries that are only a name.
	edit func(entry T, keep func(T))

	picker *kit.Picker
	rows   *fyne.Container
	drawn  []string
}

func (e *entries[T]) build(placeholder string, suggest func(string) []kit.Suggestion) kit.Object {
	e.picker, e.rows = kit.NewPicker(e.host, placeholder, "", suggest, nil), kit.Spaced(4)
	e.watch(e.draw)
	return kit.Spaced(6, e.picker, e.rows)
}

func (e *entries[T]) add(entry T) {
	e.picker.Put("")
	*e.list = append(*e.list, entry)
	e.edited()
}

// draw rebuilds the rows only when their words change, since it runs at every key typed on the sheet.
func (e *entries[T]) draw() {
	var words []string
	for _, entry := range *e.list {
		name, detail := e.words(entry)
		words = append(words, name, detail)
	}
	if slices.Equal(words, e.drawn) {
		return
	}
	e.drawn = words
	var rows []kit.Object
	for i := range *e.list {
		text := kit.Spaced(0, kit.Line(words[2*i]).Bold(), kit.Hint(words[2*i+1]).Lines(1))
		row := kit.Row(kit.Grow(text))
		if e.edit != nil {
			row.Add(kit.Icon("Edit", theme.DocumentCreateIcon(), func() {
				e.edit((*e.list)[i], func(edited T) {
					(*e.list)[i] = edited
					e.edited()
				})
			}))
		}
		row.Add(kit.Icon("Remove", theme.DeleteIcon(), func() { e.remove(i, words[2*i]) }))
		rows = append(rows, kit.Strip(kit.Sunken, row))
	}
	kit.Fill(e.rows, rows...)
}

func (e *entries[T]) remove(i int, name string) {
	before := e.caster.Clone()
	*e.list = slices.Delete(*e.list, i, i+1)
	e.edited()
	after := e.caster.Revision
	e.undo.Offer(kit.Shortened(name, 60)+" is off the sheet.", func() {
		before.Revision = after // if the sheet has been typed on since, the campaign refuses, and that typing is kept
		if err := e.campaign.SaveCasters(&before); err != nil {
			e.host.Tell("The sheet has changed since. Add " + kit.Shortened(name, 60) + " again by typing it.")
		}
		e.Open(before.ID)
	})
}
