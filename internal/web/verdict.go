package web

import (
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A verdict is a report as the page shows it.
type verdict struct {
	Verdict judge.Verdict `json:"verdict"`
	wording
	In map[i18n.Lang]wording `json:"in"` // in each language

	Input  string  `json:"input,omitzero"` // whole, to try again
	Case   int     `json:"case,omitzero"`  // the first of it that is wrong
	Line   int     `json:"line,omitzero"`  // of the source, where it did not compile or crashed
	Solved *solved `json:"solved,omitzero"`

	Next string `json:"next,omitzero"` // after a pass, the puzzle to try
}

// A wording is all of a verdict that is in one language.
type wording struct {
	Headline string      `json:"headline"`
	Reason   string      `json:"reason"`
	Blocks   [][2]string `json:"blocks"` // a title and a text
	Notes    []string    `json:"notes"`
	Hint     string      `json:"hint,omitzero"`
}

// verdictOf words a result. reword, if it is not nil, adjusts each report.
func verdictOf(c *call, result *judge.Result, puzzle *syntax.Puzzle, reword func(*report.Report)) *verdict {
	v := &verdict{Verdict: result.Verdict, Line: faultyLine(result.Compiler, c.File)}
	v.In = inBoth(func(l i18n.Lang) wording {
		r := report.New(result, puzzle, l, report.Links{})
		if reword != nil {
			reword(r)
		}
		if r.Failure != nil {
			v.Case = r.WrongCase()
		}
		w := wording{Headline: r.Headline, Reason: r.Brief(), Blocks: [][2]string{}, Notes: r.Notes, Hint: r.Hint}
		var arguments [][2]string // last, so that the two outputs stand beside the input
		for _, block := range r.Blocks {
			shown := [2]string{block.Title, shorten(block.Text)}
			if block.Kind == report.Arguments {
				arguments = append(arguments, shown)
			} else {
				w.Blocks = append(w.Blocks, shown)
			}
		}
		w.Blocks = append(w.Blocks, arguments...)
		return w
	})
	v.wording = v.In[c.Lang]
	if result.Failure != nil {
		v.Input = result.Failure.Input
	}
	if result.Verdict == judge.RuntimeError {
		v.Line = faultyLine(result.Failure.Outcome.Stderr, c.File)
	}
	return v
}

// addNote adds a note in each language.
func (v *verdict) addNote(note i18n.Text, shown i18n.Lang) {
	for l, w := range v.In {
		w.Notes = append(w.Notes, note.In(l))
		v.In[l] = w
	}
	v.wording = v.In[shown]
}
