package syntax

import (
	"maps"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// A declaration is what a name stands for: a value or a function.
type declaration struct {
	line      int
	fromInput bool // it depends on what is read

	value    *Expr  // an Input, a StateVar, a Coordinate of x, or a text
	block    *block // of a state
	function *function
	search   *Search // of a named search, whose value is its Input
}

// hasParameters reports whether the name is of a search that must be called.
func (d declaration) hasParameters() bool { return d.search != nil && d.search.Parameters != nil }

// A scope is what an expression may refer to, besides the declarations.
type scope struct {
	locals      []local
	allowed     []Kind    // of x, y, states and the words of the answer
	where       i18n.Text // such as "in a move", for messages
	definedOn   int       // in a function's body, the line of its definition; otherwise 0
	defining    string    // the function whose definition this is, if any
	nestedLists int       // how many comprehensions enclose this place
}

// A local is the variable of a for, or a parameter with its argument.
type local struct {
	name  string
	value *Expr
}

// words are the names that need no declaration. Most are reserved; the unreserved
// ones have this meaning only in a file that does not declare them.
var words = map[string]Kind{
	"x": Here, "y": There, "cost": Cost, "ways": Ways, "reached": Reached,
	"route": Route, "moves": Moves, "costs": Costs,
	"regions": Regions, "sizes": Sizes, "reach": Reach, "region": Region, "case": Case, "cells": AllCells,
}

var unreserved = []Kind{Regions, Sizes, Reach, Region, Case, AllCells}

var answerWords = []Kind{Cost, Ways, Reached, Costs, Route, Moves, Regions, Sizes, Reach, Region}

var keywords = []string{"in", "for", "if", "any", "and", "or", "not"}

// synonyms are first guesses at the words of print.
var synonyms = map[string]string{
	"path": "route", "steps": "moves", "count": "ways", "visited": "reached", "components": "regions",
	"dist": "cost", "distance": "cost", "answer": "cost", "ans": "cost",
}

func reserved(name string) bool {
	if kind, isWord := words[name]; isWord {
		return !slices.Contains(unreserved, kind)
	}
	return slices.Contains(keywords, name)
}

// allow says which of x, y, the states and the words of the answer have a value from here on.
func (s *scope) allow(where i18n.Text, kinds ...Kind) {
	s.where = where
	s.allowed = kinds
}

// lookUp returns the declaration of a name. A function's body sees only the lines above it.
func (p *parser) lookUp(name string) (declaration, bool) {
	d, declared := p.names[name]
	isVisible := p.definedOn == 0 || d.line < p.definedOn
	return d, declared && isVisible
}

func (p *parser) isDeclared(name string) bool {
	_, declared := p.lookUp(name)
	return declared
}

func (p *parser) local(name string) *Expr {
	for _, l := range p.locals {
		if l.name == name {
			return l.value
		}
	}
	return nil
}

// isPredeclared reports whether the next token is the given word, and the file has not redefined it.
func (p *parser) isPredeclared(word string) bool {
	return p.peek().is(word) && !p.isDeclared(word) && p.local(word) == nil
}

// newName takes a name that is free.
func (p *parser) newName(example string) token {
	t := p.peek()
	if t.kind != word {
		p.expected(i18n.T("a name", "이름"), write(example))
	}
	if reserved(t.text) {
		p.fail(t.pos, i18n.T("%s is reserved", "%s은(는) 예약어입니다", t), anotherName())
	}
	d, taken := p.lookUp(t.text)
	if p.local(t.text) != nil {
		d.line = t.pos.Line
		taken = true
	}
	if taken {
		p.fail(t.pos, i18n.T("%s is already declared, on line %d", "%s은(는) %d번째 줄에서 이미 선언했습니다", t, d.line), anotherName())
	}
	return p.next()
}

func anotherName() i18n.Text { return i18n.T("choose another name", "다른 이름을 고르세요") }

// declare adds a step, and its name if it has one.
func (p *parser) declare(s Step) {
	if s.Name != "" {
		value := &Expr{Kind: Input, Val: int64(len(p.Steps)), Type: s.Type}
		p.names[s.Name] = declaration{
			line:      s.Pos.Line,
			value:     value,
			search:    s.Search,
			fromInput: s.Kind != Let || p.dependsOnInput(s.Expr),
		}
	}
	p.Steps = append(p.Steps, s)
}

func (p *parser) dependsOnInput(e *Expr) bool {
	for n := range e.Walk {
		isFromInput := n.Kind == Input && p.names[p.Steps[n.Val].Name].fromInput
		if isFromInput || n.Kind == Local || n.Kind == AllCells {
			return true
		}
	}
	return false
}

// named returns what a name stands for, placed where the name is.
func (p *parser) named(t token) *Expr {
	placed := *p.resolve(t)
	placed.Pos = t.pos
	return p.spanning(t, &placed)
}

// resolve looks a name up among the locals, then the declarations, and then what is predeclared.
func (p *parser) resolve(t token) *Expr {
	if value := p.local(t.text); value != nil {
		return value
	}
	d, declared := p.lookUp(t.text)
	kind, isWord := words[t.text]
	switch {
	case declared && d.function != nil:
		p.fail(t.pos, i18n.T("%s is a function", "%s은(는) 함수입니다", t), write(d.function.form(t.text)))
	case declared && d.hasParameters():
		p.fail(t.pos, i18n.T("the search %s has parameters", "탐색 %s에는 매개변수가 있습니다", t), write(d.search.form(t.text)))
	case declared && d.value.Type.Base == TextType: // its own line has checked it
		return d.value
	case declared && d.block != nil && d.block != p.block:
		p.fail(t.pos, i18n.T("the state %s belongs to another search", "상태 %s은(는) 다른 탐색의 것입니다", t),
			i18n.T("declare a `state` in this one", "이 탐색 안에서 `state`를 선언하세요"))
	case declared:
		p.checkAllowed(t, d.value)
		return d.value
	case isWord:
		value := p.word(t, kind)
		p.checkAllowed(t, value)
		return value
	case slices.Contains(stepLists, t.text):
		return p.stepList(t)
	case p.isBeingDefined(t):
		p.usesItself(t)
	default:
		p.undeclared(t)
	}
	return invalid()
}

// word returns one of the words, with its type.
func (p *parser) word(t token, kind Kind) *Expr {
	e := &Expr{Kind: kind}
	switch kind {
	case Here, There:
		e.Type = p.cellType()
	case AllCells:
		p.needCells(t)
		e.Type = p.cellType().list()
	case Route:
		e.Type = p.cellType().list()
	case Costs, Reach, Region:
		e.Type = Type{}.array(max(len(p.Cells), 1))
	case Sizes:
		e.Type = Type{}.list()
	case Moves:
		e.Type = Type{Base: TextType}.list()
	}
	return e
}

func (p *parser) needCells(t token) {
	if p.Cells == nil {
		p.fail(t.pos, i18n.T("%s needs to know the cells", "%s을(를) 쓰려면 칸이 먼저 정해져야 합니다", t), moveCellsUp())
	}
}

// checkAllowed refuses a name that has no value in this part of the statement.
func (p *parser) checkAllowed(t token, value *Expr) {
	var hint i18n.Text
	kind := value.Kind
	switch kind {
	case Input, Case, AllCells:
		return
	case Here, Coordinate:
		kind = Here
		hint = i18n.T(
			"`x` is the current cell: write the expression out in the `move`, or after `from any` or `to any`",
			"`x`는 현재 칸입니다. `move` 안이나 `from any`, `to any` 뒤에서 쓰세요")
	case There:
		hint = i18n.T("`y` is the destination: use it in a move's `if` or `cost`",
			"`y`는 도착 칸입니다. 이동의 `if`나 `cost`에서 쓰세요")
	case StateVar:
		hint = i18n.T("use a state in a `move`, or after `to any`", "상태는 `move` 안이나 `to any` 뒤에서 쓰세요")
	default:
		hint = i18n.T("it belongs to the answer: use it in `print`, or give the search a name with `search NAME`",
			"답에 속하는 값입니다. `print`에서 쓰거나, `search 이름`으로 탐색에 이름을 붙이세요")
	}
	if !slices.Contains(p.allowed, kind) {
		p.fail(t.pos, i18n.T("%s has no value %s", "%s은(는) %s 값이 없습니다", t, p.where), hint)
	}
}

// namesInScope returns the names that a misspelt one may have been meant as.
func (p *parser) namesInScope() []string {
	known := slices.Sorted(maps.Keys(p.names))
	for _, name := range slices.Sorted(maps.Keys(words)) {
		if slices.Contains(p.allowed, words[name]) {
			known = append(known, name)
		}
	}
	for _, l := range p.locals {
		known = append(known, l.name)
	}
	return append(known, stepLists...)
}

func (p *parser) undeclared(t token) {
	near := term.Nearest(t.text, p.namesInScope())
	hint := i18n.T("declare it on an earlier line, with `read` or `let`", "앞 줄에서 `read`나 `let`으로 선언하세요")
	switch {
	case slices.Contains(p.allowed, Cost) && synonyms[t.text] != "":
		hint = write(synonyms[t.text])
	case t.is("until"):
		hint = whereUntilGoes()
	case len(near) > 0:
		hint = write(near[0])
	case slices.Contains(p.allowed, StateVar):
		hint = i18n.T("declare it above with `read`, `let` or `state`, or give the move a `for %s in 1..n`",
			"위에서 `read`, `let`, `state`로 선언하거나, 이동에 `for %s in 1..n`을 붙이세요", t.text)
	}
	p.fail(t.pos, i18n.T("%s is not declared", "%s은(는) 선언되지 않았습니다", t), hint)
}

// isBeingDefined reports whether a name is that of the function or the search that it stands in.
func (p *parser) isBeingDefined(t token) bool {
	return t.text == p.defining || p.block.outer != nil && t.text == p.block.name.text
}

func (p *parser) usesItself(t token) {
	if t.text != p.defining {
		p.fail(t.pos, i18n.T("the search %s uses itself", "탐색 %s 안에서 자기 자신을 씁니다", t),
			i18n.T("a search may use only those above it; carry what a route has met in a `state`",
				"탐색은 위에 있는 탐색만 쓸 수 있습니다. 경로가 지나온 것은 `state`에 담으세요"))
		return
	}
	p.fail(t.pos, i18n.T("the function %s calls itself", "함수 %s 안에서 자기 자신을 부릅니다", t),
		i18n.T("there is no recursion: write each step as a `move`, or repeat with a list, as in `sum([k for k in 1..n])`",
			"재귀는 쓸 수 없습니다. 각 단계를 `move`로 적거나, `sum([k for k in 1..n])`처럼 리스트로 반복하세요"))
}
