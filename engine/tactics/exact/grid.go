package exact

// grid holds one figure for every pair of pools, as running sums in both directions,
// so that its mean over both dice costs a few look-ups instead of 400.
type grid struct {
	sums []float64
	// origin is the index of two empty pools. A blow can take a pool below 0, and the grid reaches that far.
	origin, stride int
}

// ends is a figure's value once the duel is over.
type ends struct{ won, lost, drawn float64 }

func newGrid(pools [2]int, end ends) grid {
	below := [2]int{pools[1] + faces + 1, pools[0] + faces + 1}
	g := grid{stride: below[1] + pools[1] + 1}
	g.origin = below[0]*g.stride + below[1]
	g.sums = make([]float64, (below[0]+pools[0]+1)*g.stride)
	for p := -below[0]; p <= pools[0]; p++ {
		for q := -below[1]; q <= pools[1]; q++ {
			switch area := float64(p * q); {
			case p < 0 && q < 0:
				g.sums[g.index(p, q)] = area * end.drawn
			case p < 0:
				g.sums[g.index(p, q)] = area * end.lost
			case q < 0:
				g.sums[g.index(p, q)] = area * end.won
			}
		}
	}
	return g
}

func (g *grid) index(p, q int) int { return g.origin + p*g.stride + q }

// set needs every smaller position set, and no greater one.
func (g *grid) set(pools [2]int, figure float64) {
	i := g.index(pools[0], pools[1])
	g.sums[i] = figure + g.sums[i-1] + g.sums[i-g.stride] - g.sums[i-g.stride-1]
}

func (g *grid) at(pools [2]int) float64 {
	i := g.index(pools[0], pools[1])
	return g.sums[i] - g.sums[i-1] - g.sums[i-g.stride] + g.sums[i-g.stride-1]
}

// mean is the figure expected once pools p and q have each taken a loss.
func (g *grid) mean(p, q int, first, second []step) (mean float64) {
	sums, corner := g.sums, g.index(p, q)
	for _, a := range first {
		row, sum := corner-a.points*g.stride, 0.0
		for _, b := range second {
			sum += b.change * sums[row-b.points]
		}
		mean += a.change * sum
	}
	return mean
}
