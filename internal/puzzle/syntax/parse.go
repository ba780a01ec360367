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

// A parser reads one puzzle.
//
// Its first error is sticky, as in bufio.Scanner. From then on the only token is the
// end of the line. Every loop and every recursion takes a token to go on, so all
// the calls in progress return, and Parse discards what they built.
type parser struct {
	*Puzzle
	cursor
	scope
	err *fault.Error // the first

	names       map[string]declaration
	block       *block                 // the search that statements add to
	seen        map[string]fault.Place // the statements so far, outside any named search
	finalChecks []func()               // those that need the whole file

	depth        int // of the expression being parsed
	calledTokens int // of function bodies, over all calls so far
	lastLoopID   int64
}

// Parse parses the puzzle in src, which may be in any encoding that
// charset.Decode knows. Errors are of type *fault.Error.
func Parse(file string, src []byte) (*Puzzle, error) {
	p := newParser(file)
	if len(src) > MaxSize {
		return nil, p.Fault(fault.Place{},
			i18n.T("a puzzle may have at most %d KB", "퍼즐 파일은 %d KB까지입니다", MaxSize>>10),
			i18n.T("give large data as input, with `read`", "큰 데이터는 `read`로 입력받으세요"))
	}
	p.Source = decode(src)
	for i, line := range strings.Split(p.Source, "\n") {
		p.parseLine(line, i+1)
		if p.failed() {
			return nil, p.err
		}
	}
	p.finish()
	if p.failed() {
		return nil, p.err
	}
	return p.Puzzle, nil
}

func newParser(file string) *parser {
	puzzle := &Puzzle{
		File:  file,
		About: About{Time: defaultTime, Memory: defaultMemory},
		Else:  Line{Items: []*Expr{Literal(-1)}},
	}
	seen := map[string]fault.Place{}
	return &parser{
		Puzzle: puzzle,
		names:  map[string]declaration{},
		block:  &block{Search: &puzzle.Search, seen: seen},
		seen:   seen,
	}
}

// decode returns a file as UTF-8, with \n line ends.
func decode(src []byte) string {
	text := strings.TrimSuffix(charset.Decode(src), "\x1a") // DOS ends a file with Ctrl-Z
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

func (p *parser) parseLine(line string, number int) {
	p.runes = []rune(line)
	if at := slices.IndexFunc(p.runes, charset.Binary); at >= 0 {
		p.fail(fault.Place{Line: number, Col: at + 1},
			i18n.T("binary data: control character %U", "이진 데이터입니다: 제어 문자 %U", p.runes[at]),
			i18n.T("a puzzle is a text file", "퍼즐은 텍스트 파일이어야 합니다"))
		return
	}
	if charset.IsFence(line) { // the puzzle was pasted from Markdown
		return
	}
	tokens, err := p.tokenize(p.runes, number)
	if err != nil {
		p.failWith(err)
		return
	}
	p.tokens = tokens
	if p.peek().kind != endOfLine {
		p.statement()
	}
}
