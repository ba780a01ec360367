package statement

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/study/markdown"
)

// A formula stands between these marks inside a sentence. No text of a user's holds
// them, since term.Safe removes control characters.
const (
	openFormula  = "\x02"
	closeFormula = "\x03"
)

func code(s string) string { return openFormula + term.Safe(s) + closeFormula }

// render writes a sentence with one function for its words and one for its formulas.
func render(sentence string, words, formula func(string) string) string {
	var out strings.Builder
	for sentence != "" {
		before, rest, found := strings.Cut(sentence, openFormula)
		out.WriteString(words(before))
		inside, after, _ := strings.Cut(rest, closeFormula)
		if found {
			out.WriteString(formula(inside))
		}
		sentence = after
	}
	return out.String()
}

func toMarkdown(sentence string) string {
	return markdown.Paragraph(render(sentence, markdown.Escape, markdown.Code))
}

func plain(sentence string) string {
	return strings.NewReplacer(openFormula, "", closeFormula, "").Replace(sentence)
}

// tokens is compiled on first use, so that other commands start sooner.
var tokens = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"[^"]*"|not +in\b|[\pL\pN_]+\(?|[=!<>]=|[/%]`)
})

var signs = map[string]i18n.Text{
	"==": i18n.Plain("="), "!=": i18n.Plain("≠"), "<=": i18n.Plain("≤"), ">=": i18n.Plain("≥"),
	"in": i18n.Plain("∈"), "not in": i18n.Plain("∉"),
	"and": i18n.T("and", "그리고"), "or": i18n.T("or", "또는"), "cells": i18n.T("cells", "모든 칸"),
}

// typeset writes a puzzle's text as a page of mathematics would, and notes the notation in it.
func (w *writer) typeset(text string) string {
	return tokens().ReplaceAllStringFunc(text, func(token string) string {
		if w.declares(token) {
			return token
		}
		w.notation[token] = true
		if sign, ok := signs[token]; ok {
			return sign.In(w.Lang)
		}
		return token
	})
}

func (w *writer) declares(name string) bool {
	return slices.ContainsFunc(w.Steps, func(s syntax.Step) bool { return s.Name == name })
}

// text returns an expression, typeset.
func (w *writer) text(e *syntax.Expr) string {
	if v, isConstant := e.Constant(); isConstant && (e.Kind == syntax.Number || w.TextOf(e) == "") {
		return strconv.FormatInt(v, 10)
	}
	return w.typeset(w.TextOf(e))
}

func (w *writer) formula(e *syntax.Expr) string { return code(w.text(e)) }

// noteTruth notes a number that is used as a condition.
func (w *writer) noteTruth(e *syntax.Expr) {
	switch {
	case e.Is(expr.And), e.Is(expr.Or), e.Is(expr.Not):
		for _, arg := range e.Args {
			w.noteTruth(arg)
		}
	case !e.Op.IsComparison() && e.Kind != syntax.In && e.Kind != syntax.Distinct && !e.Is(expr.Prime):
		w.notation[truth] = true
	}
}

// number returns a formula in which a comparison may stand for 0 or 1.
func (w *writer) number(e *syntax.Expr) string {
	for part := range e.Walk {
		if part.Op.IsComparison() {
			w.notation[truth] = true
		}
	}
	return w.formula(e)
}

func (w *writer) between(name string, r syntax.Range) string {
	return code(w.bound(r.Lo) + " ≤ " + name + " ≤ " + w.bound(r.Hi))
}

// size returns how many values a range has, as simply as it can be written.
func (w *writer) size(r syntax.Range) string {
	lo, isFixed := r.Lo.Constant()
	switch {
	case isFixed && lo == 1:
		return w.formula(r.Hi)
	case isFixed && lo == 0 && r.Hi.Is(expr.Sub) && r.Hi.Args[1].Equal(syntax.Literal(1)):
		return w.formula(r.Hi.Args[0])
	case isFixed && lo == 0:
		return code(w.text(r.Hi) + " + 1")
	}
	return code("(" + w.text(r.Hi) + ") - (" + w.text(r.Lo) + ") + 1")
}
