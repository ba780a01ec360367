package picture

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/hopline/hopline/internal/base/term"
)

// Measures of a graph, in pixels.
const (
	minNodeWidth = 44.0
	nodeHeight   = 52.0
	loopHeight   = 44.0 // with its label
	weightHeight = 16.0
)

// A layout is where the nodes of a graph are.
type layout struct {
	width, height float64
	nodeWidth     float64
	centres       map[int64]point
}

// newLayout makes the nodes wide enough for a text of so many columns.
func newLayout(part *subgraph, textWidth int, aspect float64, known placements) *layout {
	lay := &layout{nodeWidth: max(minNodeWidth, digitGlyph*float64(textWidth)+12), centres: map[int64]point{}}
	widestLabel := 0.0
	for _, labels := range part.edges.labels {
		widestLabel = max(widestLabel, weightWidth(joinLabels(labels)))
	}
	const usualLabel = 32
	stretch := (nodeDistance + lay.nodeWidth - minNodeWidth + max(widestLabel-usualLabel, 0)) / nodeDistance
	spots := known.of(part, aspect, stretch)

	corner := spots[0]
	for _, s := range spots {
		corner = spot{min(corner.x, s.x), min(corner.y, s.y)}
	}
	inset := complex(margin+lay.nodeWidth/2, margin+nodeHeight/2)
	origin := inset
	if slices.ContainsFunc(part.edges.edges, func(e edge) bool { return e.from == e.to }) {
		origin += complex(0, loopHeight)
	}
	for i, cell := range part.cells {
		s := spots[i].minus(corner)
		centre := origin + complex(float64(s.x)*stretch, float64(s.y))
		lay.centres[cell] = centre
		lay.width = max(lay.width, real(centre+inset))
		lay.height = max(lay.height, imag(centre+inset))
	}
	return lay
}

// A curve is a cubic Bézier curve: its start, two control points, and its end.
type curve [4]point

// at returns the point at t, from 0 to 1.
func (c curve) at(t float64) point {
	s := 1 - t
	weighted := func(p point, weight float64) point { return p * complex(weight, 0) }
	return weighted(c[0], s*s*s) + weighted(c[1], 3*s*s*t) + weighted(c[2], 3*s*t*t) + weighted(c[3], t*t*t)
}

func (c curve) path() string {
	return "M" + xy(c[0]) + "C" + xy(c[1]) + " " + xy(c[2]) + " " + xy(c[3])
}

// curveOf returns the way of an arrow, from the rim of one node to that of the other.
func (lay *layout) curveOf(a arrow) curve {
	const bend = 30i
	from, to := lay.centres[a.from], lay.centres[a.to]
	if a.from == a.to {
		top := from - complex(0, nodeHeight/2+2)
		return curve{top - 9, top - 26 - 42i, top + 26 - 42i, top + 9}
	}
	middle := (from + to) / 2
	if a.isBent {
		middle += unit(to-from) * bend
	}
	from = lay.rim(from, middle)
	to = lay.rim(to, middle)
	return curve{from, from + (middle-from)*2/3, to + (middle-to)*2/3, to}
}

// rim returns where a line from the centre of a node towards a point leaves the node.
func (lay *layout) rim(centre, towards point) point {
	const clearance, cornerCut = 2, 4
	direction := unit(towards - centre)
	toSide := (lay.nodeWidth/2 + clearance) / math.Abs(real(direction))
	toTop := (nodeHeight/2 + clearance) / math.Abs(imag(direction))
	toCorner := math.Hypot(lay.nodeWidth/2, nodeHeight/2) - cornerCut
	return centre + direction*complex(min(toSide, toTop, toCorner), 0)
}

func weightWidth(label string) float64 { return labelGlyph*float64(term.Width(label)) + 6 }

// labelBoxes returns a box on each arrow for its label, as clear as can be of the other arrows and labels.
func labelBoxes(arrows []arrow, curves []curve) []box {
	const (
		enough   = 16 // pixels of clearance
		headRoom = 10 // at both ends
	)
	var lines [][]point
	for _, c := range curves {
		lines = append(lines, c.points())
	}
	boxes := make([]box, len(arrows))
	for i, a := range arrows {
		most := math.Inf(-1)
		// The middle comes first, and keeps its place unless another is clearer.
		for _, t := range []float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82} {
			if a.label == "" || most >= enough {
				break
			}
			b := boxAround(curves[i].at(t), weightWidth(a.label), weightHeight)
			clearance := 2 * (min(b.distanceTo(curves[i][0]), b.distanceTo(curves[i][3])) - headRoom/2)
			for other, line := range lines {
				if other != i {
					clearance = min(clearance, b.distanceToAny(line))
				}
			}
			for _, placed := range boxes[:i] {
				clearance = min(clearance, b.gapTo(placed))
			}
			if clearance > most {
				most = clearance
				boxes[i] = b
			}
		}
	}
	return boxes
}

// points returns points along a curve, a few pixels apart.
func (c curve) points() (points []point) {
	const apart = 6
	count := math.Ceil((cmplx.Abs(c[1]-c[0]) + cmplx.Abs(c[2]-c[1]) + cmplx.Abs(c[3]-c[2])) / apart)
	for i := 0.0; i <= count; i++ {
		points = append(points, c.at(i/max(count, 1)))
	}
	return points
}

func boxAround(centre point, width, height float64) box {
	return box{real(centre) - width/2, imag(centre) - height/2, width, height}
}

// gapTo returns how far two boxes are apart along the axis that parts them most. It is negative if they overlap.
func (b box) gapTo(other box) float64 {
	return max(other.x-b.x-b.width, b.x-other.x-other.width, other.y-b.y-b.height, b.y-other.y-other.height)
}

func (b box) distanceTo(p point) float64 { return b.gapTo(box{x: real(p), y: imag(p)}) }

func (b box) distanceToAny(points []point) float64 {
	least := math.Inf(1)
	for _, p := range points {
		least = min(least, b.distanceTo(p))
	}
	return least
}
