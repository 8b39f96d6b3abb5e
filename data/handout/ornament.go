package handout

import (
	"math"

	"spellduel/data/paper"
)

var gilt = paper.Pen{Ink: paper.Gold, Width: 0.3}

// border frames a page in two strands that twine between two rules, with a star at each corner.
func border(p *paper.Paper) {
	const inset, band = 14.0, 2.4
	frame := func(by float64) []paper.Point {
		return paper.Box(by, by, paper.PageWidth-2*by, paper.PageHeight-2*by)
	}
	p.Outline(frame(inset-band), paper.Pen{Ink: paper.Wine, Width: 0.7})
	p.Outline(frame(inset+band), paper.Pen{Ink: paper.Wine, Width: 0.25})
	corners := frame(inset)
	for i, corner := range corners {
		twine(p, corner, corners[(i+1)%len(corners)], band-0.9)
	}
	for _, corner := range corners {
		p.Fill(paper.Circle(corner, 5.2), paper.White)
		p.Outline(paper.Circle(corner, 5.2), paper.Pen{Ink: paper.Wine, Width: 0.6})
		p.Fill(paper.Round(corner, 16, 4.3, 1.3, 2.8, 1.3), paper.Gold)
	}
}

// twine draws two waves that cross along a line.
func twine(p *paper.Paper, from, to paper.Point, swing float64) {
	const wavelength, stepsInWave = 11, 16
	dx, dy := to.X-from.X, to.Y-from.Y
	length := math.Hypot(dx, dy)
	steps := int(length/wavelength) * stepsInWave
	for _, side := range []float64{swing, -swing} {
		strand := make([]paper.Point, steps+1)
		for i := range strand {
			along, across := float64(i)/float64(steps), side*math.Sin(2*math.Pi*float64(i)/stepsInWave)/length
			strand[i] = paper.Pt(from.X+along*dx-across*dy, from.Y+along*dy+across*dx)
		}
		p.Line(gilt, strand...)
	}
}

// flourish parts the contract's clauses.
func flourish(p *paper.Paper) {
	p.Keep(14)
	p.Skip(6)
	for _, side := range []float64{-1, 1} {
		near := paper.Centre + side*8
		p.Fill([]paper.Point{paper.Pt(near, p.Y-0.35), paper.Pt(near+side*42, p.Y), paper.Pt(near, p.Y+0.35)}, paper.Gold)
		p.Fill(paper.Round(paper.Pt(paper.Centre+side*5.2, p.Y), 4, 1), paper.Gold)
	}
	p.Fill(paper.Round(paper.Pt(paper.Centre, p.Y), 8, 2.8, 0.9), paper.Wine)
	p.Skip(7)
}

// seal is a blob of wax over two ribbons, stamped with a seven-pointed star.
func seal(p *paper.Paper, at paper.Point, radius float64) {
	for _, side := range []float64{-1, 1} {
		corner := func(x, y float64) paper.Point { return paper.Pt(at.X+side*x*radius, at.Y+y*radius) }
		p.Fill([]paper.Point{corner(-0.1, 0.3), corner(0.36, 1.55), corner(0.5, 1.26), corner(0.8, 1.38), corner(0.36, 0.1)}, paper.Gold)
	}
	edge := make([]float64, 120)
	for i := range edge {
		angle := 2 * math.Pi * float64(i) / float64(len(edge))
		edge[i] = radius * (1 + 0.03*math.Sin(9*angle) + 0.02*math.Sin(4*angle+1) + 0.012*math.Sin(14*angle))
	}
	p.Fill(paper.Round(at, len(edge), edge...), paper.Wine)
	stamp := paper.Pen{Ink: paper.Tint, Width: 0.3}
	p.Outline(paper.Circle(at, 0.82*radius), stamp)
	p.Outline(paper.Circle(at, 0.64*radius), stamp)
	for _, bead := range paper.Round(at, 28, 0.73*radius) {
		p.Fill(paper.Round(bead, 4, 0.55), paper.Tint)
	}
	tips := paper.Round(at, 7, 0.64*radius)
	star := make([]paper.Point, len(tips))
	for i := range star {
		star[i] = tips[3*i%len(tips)]
	}
	p.Outline(star, stamp)
}
