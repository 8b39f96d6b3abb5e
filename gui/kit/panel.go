package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Patch is a rounded rectangle in the theme's colours.
type Patch struct {
	widget.BaseWidget
	fill, edge Color
	shape      canvas.Rectangle
}

// NewPatch makes one without an edge.
func NewPatch(fill Color, radius float32) *Patch {
	p := &Patch{fill: fill, edge: Clear, shape: canvas.Rectangle{CornerRadius: radius}}
	p.ExtendBaseWidget(p)
	return p
}

// Paint changes its colours.
func (p *Patch) Paint(fill, edge Color) {
	if p.fill != fill || p.edge != edge {
		p.fill, p.edge = fill, edge
		p.Refresh()
	}
}

func (p *Patch) CreateRenderer() fyne.WidgetRenderer {
	r := patchRenderer{widget.NewSimpleRenderer(&p.shape), p}
	r.Refresh()
	return r
}

type patchRenderer struct {
	fyne.WidgetRenderer
	patch *Patch
}

func (r patchRenderer) Refresh() {
	p := r.patch
	p.shape.FillColor, p.shape.StrokeColor, p.shape.StrokeWidth = theme.ColorForWidget(p.fill, p), theme.ColorForWidget(p.edge, p), 1.5
	if p.edge == Clear {
		p.shape.StrokeWidth = 0
	}
	p.shape.Refresh()
}

// Panel is one of a screen's main surfaces.
func Panel(content Object) *fyne.Container {
	return container.NewStack(NewPatch(Surface, 10), Pad(14, 12, content))
}

// Inset is a surface of its own inside a panel.
func Inset(fill Color, content Object) *fyne.Container {
	return container.NewStack(NewPatch(fill, 8), Pad(12, 9, content))
}

// Chip is a short fact in a pill.
func Chip(text string, color Color) *fyne.Container {
	return container.NewStack(NewPatch(Raised, 10), Pad(9, 2, Label(text).UpTo(190).Sized(Small).Bold().In(color)))
}

// Empty is what a screen says when it has nothing to show: what to do next, and the way to do it.
func Empty(title, advice string, ways ...Object) *fyne.Container {
	return Middle(340, Column(
		Paragraph(title).Sized(Large).Bold().Aligned(fyne.TextAlignCenter),
		Paragraph(advice).In(Muted).Aligned(fyne.TextAlignCenter),
		Row(append(append([]Object{Spring()}, ways...), Spring())...)))
}

// Tile is a surface that can be clicked as a whole.
type Tile struct {
	widget.BaseWidget
	back     *Patch
	content  Object
	OnTapped func()
	// Name, if set, lets the keyboard reach it through the palette.
	Name string
}

// NewTile puts content on a clickable surface.
func NewTile(fill Color, content Object, onTapped func()) *Tile {
	t := &Tile{}
	t.init(fill, content, onTapped)
	t.ExtendBaseWidget(t)
	return t
}

func (t *Tile) init(fill Color, content Object, onTapped func()) {
	t.back, t.OnTapped = NewPatch(fill, 8), onTapped
	t.content = container.NewStack(t.back, content)
}

func (t *Tile) inside() Object { return t.content }

// Paint changes its colours.
func (t *Tile) Paint(fill, edge Color) { t.back.Paint(fill, edge) }

func (t *Tile) Tapped(*fyne.PointEvent) {
	defer Guard()
	t.OnTapped()
}

func (t *Tile) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (t *Tile) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.content) }

// Strip is an Inset for one row of a list.
func Strip(fill Color, content Object) *fyne.Container {
	return container.NewStack(NewPatch(fill, 8), Pad(10, 3, content))
}

// Outline draws an edge around an Inset or a Strip.
func Outline(inset *fyne.Container, edge Color) *fyne.Container {
	back := inset.Objects[0].(*Patch)
	back.Paint(back.fill, edge)
	return inset
}
