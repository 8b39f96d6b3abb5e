package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func children(object Object) []Object {
	switch parent := object.(type) {
	case *fyne.Container:
		return parent.Objects
	case *container.Scroll:
		return []Object{parent.Content}
	case *container.ThemeOverride:
		return []Object{parent.Content}
	case *widget.PopUp:
		return []Object{parent.Content}
	case interface{ inside() Object }:
		return []Object{parent.inside()}
	default:
		return nil
	}
}

// Walk visits an object and everything shown in it, in reading order.
func Walk(object Object, visit func(Object)) {
	if object != nil && object.Visible() {
		visit(object)
		for _, child := range children(object) {
			Walk(child, visit)
		}
	}
}

// path is the chain of shown objects from a root down to a target, or nil.
func path(root, target Object) []Object {
	if root == nil || !root.Visible() {
		return nil
	}
	if root == target {
		return []Object{root}
	}
	for _, child := range children(root) {
		if below := path(child, target); below != nil {
			return append([]Object{root}, below...)
		}
	}
	return nil
}

// Relayout places everything again after objects were shown, hidden or reworded. Fyne does so only when a minimum changes.
func Relayout(root Object) {
	// Wrapped text learns its width in the first pass, and its height settles the second.
	for range 2 {
		Walk(root, func(object Object) {
			switch box := object.(type) {
			case *fyne.Container:
				if box.Layout != nil {
					box.Layout.Layout(box.Objects, box.Size())
				}
			case *container.Scroll:
				box.Content.Resize(fyne.NewSize(box.Size().Width, max(box.Size().Height, box.Content.MinSize().Height)))
				box.ScrollToOffset(box.Offset)
			}
		})
	}
}

// front is what the keyboard works in: the top dialog, or else the window's content.
func front(canvas fyne.Canvas) Object {
	if top := canvas.Overlays().Top(); top != nil {
		return top
	}
	return canvas.Content()
}

// reveal scrolls an object into view.
func reveal(canvas fyne.Canvas, object Object) {
	top := float32(0)
	for _, link := range slices.Backward(path(front(canvas), object)) {
		if scroll, ok := link.(*container.Scroll); ok {
			top -= scroll.Content.Position().Y
			lowest := top + object.Size().Height + gap - scroll.Size().Height
			scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(top-gap, max(scroll.Offset.Y, lowest)))))
			return
		}
		top += link.Position().Y
	}
}
