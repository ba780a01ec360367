package syntax

import "github.com/hopline/hopline/internal/base/i18n"

// span parses LO..HI, and refuses constant ends that leave it empty.
func (p *parser) span(example string) Range {
	start := p.peek()
	r := p.looseSpan(example)
	if lo, hi, ok := r.constant(); ok && lo > hi {
		p.emptyRange(start, lo, hi)
	}
	return r
}

// looseSpan parses LO..HI, which may be empty.
func (p *parser) looseSpan(example string) Range {
	p.checkLowerEnd(example)
	lo := p.intExpr()
	p.expect("..", bothEnds(example))
	p.checkUpperEnd(example)
	return Range{Lo: lo, Hi: p.intExpr()}
}

func (p *parser) emptyRange(at token, lo, hi int64) {
	p.fail(at.pos, i18n.T("the range %d..%d is empty", "범위 %d..%d이(가) 비어 있습니다", lo, hi),
		i18n.T("write the lesser end first; a range always counts upward", "작은 쪽 끝을 먼저 적으세요. 범위는 항상 커지는 방향입니다"))
}

func bothEnds(example string) i18n.Text {
	return i18n.T("write both ends, as in `%s`; a range may be huge, up to 1e18 and more",
		"`%s`처럼 양 끝을 모두 적으세요. 범위는 1e18 이상으로 커도 됩니다", example)
}

func (p *parser) checkLowerEnd(example string) {
	if p.peek().is("..") {
		p.fail(p.peek().pos, i18n.T("the range has no lower end", "범위의 시작이 없습니다"), bothEnds(example))
	}
}

func (p *parser) checkUpperEnd(example string) {
	t := p.peek()
	startsClause := t.is("cost") || t.is("if") && !p.second().is("(")
	if t.kind == endOfLine || t.is(",") || t.is("]") || startsClause {
		p.fail(t.pos, i18n.T("the range has no upper end", "범위의 끝이 없습니다"), bothEnds(example))
	}
}

// constant returns the ends of a range, if both are known before the input is.
func (r Range) constant() (lo, hi int64, ok bool) {
	lo, loOK := r.Lo.Constant()
	hi, hiOK := r.Hi.Constant()
	return lo, hi, loOK && hiOK
}
