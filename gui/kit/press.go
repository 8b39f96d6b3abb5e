package kit

import (
	"cmp"
	"slices"
	"strings"
)

// Control is a button, a tick box or a named tile that can be pressed now.
type Control struct {
	Words string
	Press func()
}

// Controls lists those under a root, the nearest to the keyboard first: of two cards' Yield, the one being typed in.
func (h *Host) Controls(root Object) []Control {
	focused, _ := h.Window.Canvas().Focused().(Object)
	toFocus := path(root, focused)
	type near struct {
		Control
		shared int
	}
	var found []near
	Walk(root, func(object Object) {
		var control Control
		switch c := object.(type) {
		case *Button:
			if !c.Disabled() {
				words, _, _ := strings.Cut(cmp.Or(c.Text, c.Name), " (") // without its key
				control = Control{words, func() { c.Tapped(nil) }}
			}
		case *Tile:
			control = Control{c.Name, c.OnTapped}
		case *Check:
			if !c.Disabled() {
				control = Control{c.Text, func() { c.SetChecked(!c.Checked) }}
			}
		}
		if control.Words != "" {
			found = append(found, near{control, len(slices.DeleteFunc(path(root, object), func(link Object) bool { return !slices.Contains(toFocus, link) }))})
		}
	})
	slices.SortStableFunc(found, func(a, b near) int { return b.shared - a.shared })
	controls := make([]Control, len(found))
	for i, f := range found {
		controls[i] = f.Control
	}
	return controls
}
