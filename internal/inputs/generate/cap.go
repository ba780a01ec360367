package generate

import "github.com/hopline/hopline/internal/puzzle/syntax"

// Cap returns the most values that a generated input has, and whether the puzzle's bounds allow
// many more. If they do, a statement must say so, or its reader would plan for inputs that never come.
func Cap(p *syntax.Puzzle) (values int64, isBelowBounds bool) {
	allowed := 0.0
	for _, step := range p.Steps {
		if !step.IsRead() {
			continue
		}
		length := 1.0
		for _, index := range step.Indexes {
			length *= greatest(p, index.Hi)
		}
		allowed += length
	}
	if p.Cases != nil {
		allowed *= greatest(p, p.Cases.Hi)
	}
	return maxValues, allowed > 1.1*maxValues
}

// greatest returns a bound with each value in it at its own upper bound, or 1 if that is not plain.
func greatest(p *syntax.Puzzle, bound *syntax.Expr) float64 {
	var atMost func(*syntax.Expr) *syntax.Expr
	atMost = func(e *syntax.Expr) *syntax.Expr {
		if e.Kind != syntax.Input || p.Steps[e.Val].Kind != syntax.ReadValue || len(p.Steps[e.Val].Bounds) != 1 {
			return nil
		}
		return p.Steps[e.Val].Bounds[0].Hi.Rewrite(atMost)
	}
	v, _ := bound.Rewrite(atMost).Constant()
	return float64(max(v, 1))
}
