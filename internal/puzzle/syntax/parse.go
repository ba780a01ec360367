package syntax

import (
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
)

// Limits on a puzzle's text. Real puzzles are far below each; together
// they keep every recursive or quadratic pass over a tree instant.
const (
	MaxSize   = 256 << 10 // bytes in the file
	maxTokens = 2000      // on one line
	maxDepth  = 200       // of brackets, calls and signs in one expression
	maxNodes  = 20_000    // in one expression, with its calls written out
	maxCalled = 1_000_000 // tokens of function bodies, over all calls
	maxMoves  = 1000
	maxAxes   = 4
	maxLoops  = 3  // on a move, and nested in a list
	maxStates = 16 // in one search
)

// The judge's limits for a puzzle that gives none.
const (
	defaultTime   = 2 * time.Second
	defaultMemory = 256 << 20
)

// A parser reads one puzzle. It stops at the first fault by panicking with a
// *fault.Error, which Parse recovers.
type parser struct {
	*Puzzle
	cursor
	scope
	names  map[string]declaration
	block  *block                 // the search that statements add to
	seen   map[string]fault.Place // the statements so far, outside any second search
	later  []func()               // checks that need the whole file
	depth  int
	called int   // tokens of function bodies
	loops  int64 // so far, which numbers them
}

// Parse parses the puzzle in src, which may be in any encoding that
// charset.Decode knows. Errors are of type *fault.Error.
func Parse(file string, src []byte) (puzzle *Puzzle, err error) {
	p := &parser{Puzzle: &Puzzle{File: file}, names: map[string]declaration{}, seen: map[string]fault.Place{}}
	p.block = &block{Search: &p.Puzzle.Search, seen: p.seen}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *fault.Error:
			puzzle, err = nil, r
		default:
			panic(r)
		}
	}()
	if len(src) > MaxSize {
		p.fail(fault.Place{}, i18n.T("a puzzle may have at most %d KB", "퍼즐 파일은 %d KB까지입니다", MaxSize>>10),
			i18n.T("give large data as input, with `read`", "큰 데이터는 `read`로 입력받으세요"))
	}
	p.Source = strings.TrimSuffix(charset.Decode(src), "\x1a") // DOS ends a file with Ctrl-Z
	p.Source = strings.ReplaceAll(strings.ReplaceAll(p.Source, "\r\n", "\n"), "\r", "\n")
	p.About.Time, p.About.Memory = defaultTime, defaultMemory
	p.Else = Line{Items: []*Expr{Literal(-1)}}
	for i, line := range strings.Split(p.Source, "\n") {
		p.parseLine(line, i+1)
	}
	p.checkWhole()
	return p.Puzzle, nil
}

func (p *parser) parseLine(line string, number int) {
	p.runes = []rune(line)
	if at := slices.IndexFunc(p.runes, charset.Binary); at >= 0 {
		p.fail(fault.Place{Line: number, Col: at + 1},
			i18n.T("binary data: control character %U", "이진 데이터입니다: 제어 문자 %U", p.runes[at]),
			i18n.T("a puzzle is a text file", "퍼즐은 텍스트 파일이어야 합니다"))
	}
	if charset.IsFence(line) {
		return
	}
	p.tokens = p.scan(number)
	if p.peek().kind != endOfLine {
		p.statement()
	}
}

// checkWhole checks what no single line can show.
func (p *parser) checkWhole() {
	end := fault.Place{Line: strings.Count(strings.TrimRight(p.Source, "\n"), "\n") + 1, Col: 1}
	if p.block.outer != nil {
		p.fail(p.block.name.pos, i18n.T("the search %s never ends", "탐색 %s이(가) 끝나지 않습니다", p.block.name),
			i18n.T("add a line `end` after its `from`", "그 탐색의 `from` 뒤에 `end` 줄을 넣으세요"))
	}
	p.checkHas(end, i18n.T("the puzzle", "퍼즐"), "cells 1..n", "move x + 1", "from 1")
	if len(p.Prints) == 0 {
		p.Prints = []Line{{Pos: end, Items: []*Expr{{Kind: Cost, Pos: end}}}}
	}
	for _, line := range p.Prints {
		p.checkQuestion(line)
	}
	if p.PromisesGoal != nil && p.To == nil {
		p.fail(*p.PromisesGoal, i18n.T("the puzzle has no `to` line", "퍼즐에 `to` 줄이 없습니다"), write("to n"))
	}
	if p.To != nil && p.To.Which == All && len(p.States) > 0 {
		p.conflict(p.seen["to"], "to all", "state")
	}
	p.checkCosts(p.Moves, p.PrintsAny(Ways))
	for _, check := range p.later {
		check()
	}
}

// checkHas requires the statement that each example starts with.
func (p *parser) checkHas(end fault.Place, what i18n.Text, examples ...string) {
	for _, example := range examples {
		word, _, _ := strings.Cut(example, " ")
		if _, ok := p.block.seen[word]; !ok {
			p.fail(end, i18n.T("%s ends without a `%s` line", "%s에 `%s` 줄이 없습니다", what, word),
				i18n.T("add a line such as `%s`", "`%s` 같은 줄을 넣으세요", example))
		}
	}
}

func (p *parser) checkCosts(moves []Move, countsWays bool) {
	for _, m := range moves {
		cost, constant := m.Cost.Constant()
		if err := p.CheckCost(m, cost, countsWays); constant && err != nil {
			panic(err)
		}
	}
}

// checkQuestion refuses a printed word that the puzzle gives no meaning.
func (p *parser) checkQuestion(line Line) {
	if p.To == nil && line.Uses(Cost, Ways, Route, Moves) {
		p.fail(line.Pos, i18n.T("the puzzle has no `to` line", "퍼즐에 `to` 줄이 없습니다"),
			i18n.T("add a line such as `to n`; only `reached`, `costs`, `regions` and `sizes` need none",
				"`to n` 같은 줄을 넣으세요. `reached`, `costs`, `regions`, `sizes`만 도착 칸 없이 쓸 수 있습니다"))
	}
	for _, word := range []string{"ways", "route", "moves"} {
		if p.To != nil && p.To.Which == All && line.Uses(words[word]) {
			p.conflict(line.Pos, word, "to all")
		}
	}
	switch {
	case !line.Uses(Regions, Sizes):
	case len(p.States) > 0:
		p.conflict(line.Pos, "regions", "state")
	case p.Within != nil:
		p.conflict(line.Pos, "regions", "within")
	case slices.ContainsFunc(p.Moves, func(m Move) bool { return m.Before != nil }):
		p.conflict(line.Pos, "regions", "before")
	}
}

func (p *parser) conflict(pos fault.Place, first, second string) {
	p.fail(pos, i18n.T("`%s` does not go with `%s`", "`%s`은(는) `%s`와(과) 함께 쓸 수 없습니다", first, second), keepOne())
}

func keepOne() i18n.Text { return i18n.T("keep one of the two", "둘 중 하나만 남기세요") }
