package paper

import (
	"math"

	"codeberg.org/go-pdf/fpdf"
)

// Ink is a colour, as 0xRRGGBB. The zero value is black.
type Ink uint32

// These stay apart when printed in black and white.
const (
	Black Ink = 0x000000
	Grey  Ink = 0x555555
	Faint Ink = 0xB4B4B4
	Tint  Ink = 0xF5F1E8
	White Ink = 0xFFFFFF
	Wine  Ink = 0x7A1F2B
	Gold  Ink = 0x9A7420
)

func (i Ink) rgb() (r, g, b int) { return int(i >> 16), int(i >> 8 & 0xFF), int(i & 0xFF) }

// Pen draws lines. Dashes are the lengths of its strokes and gaps in turn.
type Pen struct {
	Ink    Ink
	Width  float64
	Dashes []float64
}

var (
	// Hairline parts one thing from another.
	Hairline = Pen{Ink: Faint, Width: 0.2}
	// Blank is a line to write on.
	Blank = Pen{Ink: Grey, Width: 0.2}
)

// Point is a place on the page.
type Point = fpdf.PointType

// Pt makes one.
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// Box is a rectangle's corners.
func Box(x, y, width, height float64) []Point {
	return []Point{Pt(x, y), Pt(x+width, y), Pt(x+width, y+height), Pt(x, y+height)}
}

// Round is so many corners about a centre, from the top, at each of the radii in turn.
func Round(centre Point, corners int, radii ...float64) []Point {
	points := make([]Point, corners)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		radius := radii[i%len(radii)]
		points[i] = Pt(centre.X+radius*sin, centre.Y-radius*cos)
	}
	return points
}

// Circle is a shape with too many corners to see.
func Circle(centre Point, radius float64) []Point { return Round(centre, 72, radius) }

func (p *Paper) take(pen Pen) {
	p.pdf.SetDrawColor(pen.Ink.rgb())
	p.pdf.SetLineWidth(pen.Width)
	p.pdf.SetDashPattern(pen.Dashes, 0)
}

// Line draws through the points.
func (p *Paper) Line(pen Pen, points ...Point) {
	p.take(pen)
	p.pdf.MoveTo(points[0].X, points[0].Y)
	for _, point := range points[1:] {
		p.pdf.LineTo(point.X, point.Y)
	}
	p.pdf.DrawPath("D")
}

// Rule draws a level line.
func (p *Paper) Rule(x, y, width float64, pen Pen) { p.Line(pen, Pt(x, y), Pt(x+width, y)) }

// Outline draws round a shape.
func (p *Paper) Outline(shape []Point, pen Pen) {
	p.take(pen)
	p.pdf.Polygon(shape, "D")
}

// Fill paints a shape.
func (p *Paper) Fill(shape []Point, ink Ink) {
	p.pdf.SetFillColor(ink.rgb())
	p.pdf.Polygon(shape, "F")
}
