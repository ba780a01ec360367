package syntax

import "slices"

// This file answers questions about a whole tree.

// HasSearch reports whether the puzzle has a main search.
func (p *Puzzle) HasSearch() bool { return len(p.Moves) > 0 }

// HasRules reports whether the puzzle itself says what its answers are. One that does not
// describes only an input, and perhaps names a Reference.
func (p *Puzzle) HasRules() bool { return len(p.Prints) > 0 }

// ReadNames returns the names that p reads, in order.
func (p *Puzzle) ReadNames() []string {
	var names []string
	for _, step := range p.Steps {
		if step.IsRead() {
			names = append(names, step.Name)
		}
	}
	return names
}

// IsGrid reports whether the cells have several axes.
func (p *Puzzle) IsGrid() bool { return len(p.Cells) > 1 }

// ReadsIn returns the slots of the input values that some expressions depend on,
// directly or through a let.
func (p *Puzzle) ReadsIn(exprs ...*Expr) (reads []int) {
	seen := map[int64]bool{}
	for queue := slices.Clip(exprs); len(queue) > 0; queue = queue[1:] {
		for e := range queue[0].Walk {
			if e.Kind != Input || seen[e.Val] {
				continue
			}
			seen[e.Val] = true
			if step := p.Steps[e.Val]; step.IsRead() {
				reads = append(reads, int(e.Val))
			} else {
				queue = append(queue, step.Expr)
			}
		}
	}
	return reads
}

// Searches returns the named searches, and then the main one if there is one.
func (p *Puzzle) Searches() (all []*Search) {
	for _, step := range p.Steps {
		if step.Search != nil {
			all = append(all, step.Search)
		}
	}
	if p.HasSearch() {
		all = append(all, &p.Search)
	}
	return all
}

// Exprs returns every expression of the puzzle. An absent one is nil.
func (p *Puzzle) Exprs() (exprs []*Expr) {
	var ranges []Range
	if p.Cases != nil {
		ranges = append(ranges, p.Cases.Range)
	}
	for _, axis := range p.Cells {
		ranges = append(ranges, axis.Range)
	}
	for _, step := range p.Steps {
		ranges = append(ranges, step.Indexes...)
		ranges = append(ranges, step.Bounds...)
		exprs = append(exprs, step.Expr, step.Promise())
	}
	for _, r := range ranges {
		exprs = append(exprs, r.Lo, r.Hi)
	}
	for _, search := range p.Searches() {
		exprs = append(exprs, search.Exprs()...)
	}
	for _, line := range p.Lines() {
		exprs = append(exprs, line.If)
		exprs = append(exprs, line.Items...)
	}
	return exprs
}

// Lines returns every statement that may be printed.
func (p *Puzzle) Lines() []Line {
	lines := append(slices.Clip(p.Prints), p.Else)
	if p.Endless != nil {
		lines = append(lines, *p.Endless)
	}
	return lines
}

// GridDepth returns how many indexes a list has as it is printed: more than 1 for a grid, which
// has a line for each run of the last. It is 0 for what is no list.
func (p *Puzzle) GridDepth(e *Expr) int {
	switch {
	case !e.Type.IsList:
		return 0
	case e.Type.Indexes > 0:
		return e.Type.Indexes
	case e.Kind == AllCells:
		return len(p.Cells)
	case e.Kind == Nested:
		return 2
	case e.Kind == Comprehension && e.Filter() == nil:
		return p.GridDepth(e.Args[0])
	case e.Kind == Input && p.Steps[e.Val].Kind == Let:
		return p.GridDepth(p.Steps[e.Val].Expr)
	}
	return 1
}
