package gradebook

import (
	"cmp"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Mark is how one file did. It is plain data in both languages, so that it can be kept for the next run.
type Mark struct {
	Verdict              judge.Verdict
	Score, Passed, Tests int
	Words                map[i18n.Lang]Words
}

func (m *Mark) isAccepted() bool { return m.Verdict == judge.Accepted }

// Words are a Mark's report in one language.
type Words struct {
	Headline, Reason, Hint string
	Mistake                string // the same for all the failures that are alike
	Notes                  []string
	Blocks                 []report.Block // shortened
}

// MarkOf words a score.
func MarkOf(score judge.Score, puzzle *syntax.Puzzle) *Mark {
	m := &Mark{score.Verdict, score.Percent(), score.Passed, score.Tests, map[i18n.Lang]Words{}}
	for _, l := range []i18n.Lang{i18n.English, i18n.Korean} {
		r := report.New(score.Result, puzzle, l, report.Links{})
		w := Words{Headline: r.Headline, Reason: r.Reason, Hint: r.Hint, Notes: r.Notes, Mistake: mistakeOf(r)}
		if score.Hurried > 0 {
			w.Notes = append(w.Notes, l.Say(
				"it kept using up a limit, so later tests got only %v, and %d of them did not end in that",
				"한도를 거듭 넘겨 이후의 테스트에는 %v만 주었고, 그중 %d개가 그 안에 끝나지 않았습니다", score.HurriedLimit, score.Hurried))
		}
		for _, block := range r.Blocks {
			block.Text = excerpt(block.Text, l)
			w.Blocks = append(w.Blocks, block)
		}
		m.Words[l] = w
	}
	return m
}

func mistakeOf(r *report.Report) string {
	if _, hasOwnNumbers := r.Result.Hint.(judge.WrongWhenLarge); hasOwnNumbers {
		return r.Lang.Say("only the large answers are wrong: an infinity is too small, or a sum passes 32 bits",
			"큰 답만 틀립니다. 무한대로 쓴 값이 너무 작거나 합이 32비트를 넘습니다")
	}
	for i, note := range r.Result.Notes {
		switch note.(type) {
		case judge.WritesFile, judge.NamesFile, judge.ReadsNothing, judge.PrintsNothing, judge.PrintsTheSame,
			judge.PrintsExtra, judge.BadExitStatus, judge.Waits:
			return cmp.Or(r.Hint, r.Notes[i])
		}
	}
	return cmp.Or(r.Hint, r.Headline)
}

// excerpt returns the start of a text, with no control character but its line breaks.
func excerpt(text string, l i18n.Lang) string {
	const mostLines, mostColumns = 30, 200
	var lines []string
	for line := range strings.Lines(text) {
		if len(lines) == mostLines {
			more := strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1 - mostLines
			lines = append(lines, l.Say("(%s more lines)", "(%s줄 생략)", term.Grouped(more)))
			break
		}
		line = strings.TrimRight(line[:min(len(line), 8*mostColumns)], "\r\n")
		lines = append(lines, term.Short(strings.ReplaceAll(line, "\t", "    "), mostColumns))
	}
	return strings.Join(lines, "\n")
}
