package syntax

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
)

// This file parses the uses of a named search: NAME(v, ...), and a word after a dot.

// searchWords are the words that may follow a search and a dot.
var searchWords = []string{"cost", "reached", "reach", "regions", "sizes", "region"}

// form returns how the search is called, as builtin.form does.
func (s *Search) form(name string) string {
	var parameters []string
	for _, parameter := range s.Parameters {
		parameters = append(parameters, parameter.Name)
	}
	return name + "(" + strings.Join(parameters, ", ") + ")"
}

// searchCall parses the arguments of a search, and returns its costs for them.
func (p *parser) searchCall(name token, d declaration) *Expr {
	args := p.arguments(d.search.form(name.text))
	for i, arg := range args {
		p.checkMember(d.search.Parameters[i].Set, arg)
	}
	search := *d.value
	search.Pos = name.pos
	args = append([]*Expr{&search}, args...)
	return p.node(Expr{Kind: OfSearch, Val: int64(Costs), Pos: name.pos, Type: search.Type, Args: args})
}

// searchOf returns the search if e is NAME or NAME(v, ...), and otherwise nil.
func (p *Puzzle) searchOf(e *Expr) *Search {
	switch {
	case e.Kind == Input:
		return p.Steps[e.Val].Search
	case e.Kind == OfSearch && e.Word() == Costs:
		return p.searchOf(e.Args[0])
	}
	return nil
}

// isSearchWord reports whether a token after a dot can only be a word of a search, and not an axis.
func (p *parser) isSearchWord(t token) bool {
	isAxis := slices.ContainsFunc(p.Cells, func(a Axis) bool { return t.is(a.Name) })
	return slices.ContainsFunc(searchWords, t.is) && !isAxis
}

// searchWord parses the .WORD after a search.
func (p *parser) searchWord(start token, costs *Expr) *Expr {
	p.next() // the dot
	t := p.peek()
	if !slices.ContainsFunc(searchWords, t.is) {
		p.expected(i18n.T("a word of the search's answer", "탐색의 결과를 가리키는 단어"),
			i18n.T("write one of %s; `%s` alone is the array of its costs",
				"%s 중 하나를 쓰세요. 점 없이 `%s`만 쓰면 칸마다의 비용입니다", strings.Join(searchWords, ", "), p.textOf(costs)))
		return invalid()
	}
	p.next()
	word := p.word(t, words[t.text])
	switch search := p.searchOf(costs); word.Kind {
	case Cost:
		if search.To == nil {
			p.fail(t.pos, i18n.T("the search %s has no `to` line", "탐색 %s에 `to` 줄이 없습니다", p.quote(costs)),
				i18n.T("give it one, or write `%s[t]` for the cost of a cell",
					"`to` 줄을 넣거나, 한 칸의 비용이라면 `%s[t]`처럼 쓰세요", p.textOf(costs)))
		}
	case Regions, Sizes, Region:
		p.checkHasRegions(t.pos, search)
	}
	args := []*Expr{costs}
	if costs.Kind == OfSearch {
		args = costs.Args
	}
	return p.node(Expr{Kind: OfSearch, Val: int64(word.Kind), Pos: start.pos, Type: word.Type, Args: args})
}

// noteAsked records which words of the named searches an expression uses.
func (p *Puzzle) noteAsked(e *Expr) {
	if e == nil {
		return
	}
	search := p.searchOf(e)
	word := Costs
	args := e.Args
	if e.Kind == OfSearch {
		search = p.searchOf(args[0])
		word = e.Word()
		args = args[1:]
	}
	if search != nil && !search.Asks(word) {
		search.Asked = append(search.Asked, word)
	}
	for _, arg := range args {
		p.noteAsked(arg)
	}
}

// With returns a named search with values in place of its parameters. The arguments
// are the coordinates of those values, in order.
func (s *Search) With(arguments []int64) *Search {
	values := map[int64]*Expr{} // by the parameter's ID
	for _, parameter := range s.Parameters {
		width := parameter.Set.Type.Width()
		values[parameter.ID] = PointOf(arguments[:width])
		arguments = arguments[width:]
	}
	fill := func(e *Expr) *Expr {
		return e.Rewrite(func(n *Expr) *Expr {
			if n.Kind != Local || values[n.Val] == nil {
				return nil
			}
			value := *values[n.Val]
			value.Type = n.Type
			value.Pos = n.Pos
			return &value
		})
	}
	filled := *s
	filled.Parameters = nil
	filled.From.Expr = fill(s.From.Expr)
	filled.Within = fill(s.Within)
	if s.To != nil {
		filled.To = &Ends{Which: s.To.Which, Expr: fill(s.To.Expr)}
	}
	if s.HasOneGraph() {
		return &filled
	}
	filled.States = nil
	for _, state := range s.States {
		values := Range{Lo: fill(state.Lo), Hi: fill(state.Hi)}
		filled.States = append(filled.States, State{Name: state.Name, Range: values, Start: fill(state.Start)})
	}
	filled.Moves = nil
	for _, m := range s.Moves {
		filled.Moves = append(filled.Moves, m.mapped(fill))
	}
	return &filled
}

// HasOneGraph reports whether the states and the moves of a search are the same for all values of its parameters.
func (s *Search) HasOneGraph() bool {
	exprs := s.GraphExprs()
	return !slices.ContainsFunc(s.Parameters, func(parameter Loop) bool {
		return slices.ContainsFunc(exprs, func(e *Expr) bool { return e.Mentions(Local, parameter.ID) })
	})
}

// mapped returns a move with each of its Exprs changed.
func (m Move) mapped(change func(*Expr) *Expr) Move {
	m.Dest = change(m.Dest)
	m.If = change(m.If)
	m.Cost = change(m.Cost)
	m.Before = change(m.Before)
	m.Loops = slices.Clone(m.Loops)
	for i := range m.Loops {
		m.Loops[i].Set = change(m.Loops[i].Set)
	}
	m.Sets = slices.Clone(m.Sets)
	for i := range m.Sets {
		m.Sets[i].Value = change(m.Sets[i].Value)
	}
	return m
}
