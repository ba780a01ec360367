// Package report words what the judge found. New makes one model of it, in one language,
// and each way to show it is a function of that model: Text for a terminal, JSON for
// programs, Row for a class's table. The practice page sends the model's own fields.
package report

import (
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Report is a result of judging, in words.
type Report struct {
	*judge.Result
	Links
	Puzzle *syntax.Puzzle
	Lang   i18n.Lang

	Headline string // the verdict with its name
	Reason   string // what the program did wrong, in a phrase
	Subject  string // which puzzle it was judged on
	Blocks   []Block
	Notes    []string
	Hint     string

	// These are for a pass.
	Counts  []Count
	Remarks []string
}

// Links are what a front end offers with a verdict.
type Links struct {
	InputFile string // where a long input was saved
	Explain   string // the command that explains the right answer
	FirstHint string // the command that gives the puzzle's first hint
	Next      string // after a pass, the command that shows the next puzzle
}

// A Block is a text of a failure, with its title.
type Block struct {
	Kind        BlockKind
	Title, Text string
}

// A BlockKind says what a block holds.
type BlockKind int

// The kinds of block.
const (
	Input     BlockKind = iota
	Arguments           // for pasting, so none of it may be left out
	Output              // expected, printed, or on standard error
	Compiler
)

// A Count is how many inputs of one group were tried.
type Count struct {
	Title  string
	Inputs int
}

// New words a result.
func New(result *judge.Result, puzzle *syntax.Puzzle, l i18n.Lang, links Links) *Report {
	r := &Report{Result: result, Links: links, Puzzle: puzzle, Lang: l, Notes: []string{}}
	r.Headline = headline(result.Verdict).In(l)
	if result.Starved {
		r.Headline = l.Say("AC (accepted, but on too few inputs)", "AC (통과, 단 시험한 입력이 너무 적음)")
	}
	r.Subject = Subject(puzzle).In(l)
	r.Hint = finding(result.Hint).In(l)
	for _, note := range result.Notes {
		r.Notes = append(r.Notes, finding(note).In(l))
	}
	switch {
	case result.Verdict == judge.CompileError:
		r.Blocks = []Block{{Compiler, l.Say("The compiler says", "컴파일러 메시지"), result.Compiler}}
	case result.Failure != nil:
		r.Reason = reason(result.Failure).In(l)
		r.Blocks = blocks(result.Failure, l)
	default:
		r.describePass()
	}
	return r
}

// Subject says which puzzle was used, since one number can be a problem on two sites.
func Subject(puzzle *syntax.Puzzle) i18n.Text {
	name := catalog.Name(puzzle)
	if puzzle.About.Matches != "" {
		name += " (" + puzzle.About.Matches + ")"
	}
	return i18n.T("Puzzle: %s", "퍼즐: %s", name)
}

var verdictNames = map[judge.Verdict]i18n.Text{
	judge.Accepted:     {En: "accepted", Ko: "통과"},
	judge.WrongAnswer:  {En: "wrong answer", Ko: "오답"},
	judge.TimeLimit:    {En: "time limit exceeded", Ko: "시간 초과"},
	judge.MemoryLimit:  {En: "memory limit exceeded", Ko: "메모리 초과"},
	judge.RuntimeError: {En: "runtime error", Ko: "런타임 오류"},
	judge.OutputLimit:  {En: "output limit exceeded", Ko: "출력 초과"},
	judge.CompileError: {En: "compile error", Ko: "컴파일 오류"},
}

func headline(v judge.Verdict) i18n.Text { return i18n.T("%s (%s)", "%s (%s)", v, verdictNames[v]) }

func reason(f *judge.Failure) i18n.Text {
	switch f.Verdict {
	case judge.WrongAnswer:
		return *f.Wrong
	case judge.TimeLimit:
		return i18n.T("still running after %v", "%v 안에 끝나지 않았습니다", f.Limits.Time)
	case judge.MemoryLimit:
		return i18n.T("needs more than %s", "메모리를 %s 넘게 씁니다", limit.FormatSize(f.Limits.Memory))
	case judge.OutputLimit:
		return i18n.T("printed more than %s", "%s 넘게 출력했습니다", limit.FormatSize(int64(len(f.Outcome.Stdout))))
	case judge.RuntimeError:
		return i18n.T("%s", "비정상 종료 (%s)", f.Outcome.Failure)
	}
	return i18n.Text{}
}

// blocks returns the input first, and then what else there is to show.
func blocks(f *judge.Failure, l i18n.Lang) []Block {
	const mostPasted = 2000
	title := l.Say("Failing input (a smaller one may exist)", "틀리는 입력 (더 작은 것이 있을 수 있습니다)")
	if f.Smallest {
		title = l.Say("Smallest failing input", "틀리는 가장 작은 입력")
	}
	all := []Block{{Input, title, f.Input}}
	if f.Arguments != "" && len(f.Arguments) <= mostPasted {
		title := l.Say("As the function's arguments, to paste on the site", "함수의 인자로 쓰면 (사이트에 붙여 넣을 수 있습니다)")
		all = append(all, Block{Arguments, title, f.Arguments})
	}
	all = append(all, Block{Output, l.Say("Expected output", "정답"), f.Expected})
	all = append(all, Block{Output, l.Say("Your output", "프로그램의 출력"), f.Outcome.Stdout})
	if strings.TrimSpace(f.Outcome.Stderr) != "" {
		all = append(all, Block{Output, l.Say("Standard error", "표준 오류"), f.Outcome.Stderr})
	}
	return all
}

// groups are in the order that a report lists them.
var groups = []struct {
	suite.Group
	field string // in JSON
	one   string // the English title of a single input
	title i18n.Text
}{
	{suite.Example, "examples", "example",
		i18n.Text{En: "examples", Ko: "예제"}},
	{suite.Tiny, "tiny", "tiny input",
		i18n.Text{En: "tiny inputs in order of size", Ko: "크기순으로 나열한 작은 입력"}},
	{suite.Mistake, "mistakes", "input that shows a likely mistake",
		i18n.Text{En: "inputs that show likely mistakes", Ko: "흔한 실수를 드러내는 입력"}},
	{suite.Bounds, "bounds", "input at or near a bound",
		i18n.Text{En: "bounds and their neighbours", Ko: "경계값과 그 이웃"}},
	{suite.Medium, "medium", "hard input of a modest size",
		i18n.Text{En: "hard inputs of a modest size", Ko: "중간 크기의 어려운 입력"}},
	{suite.Large, "large", "hard input of the largest size",
		i18n.Text{En: "hard inputs of the largest size", Ko: "최대 크기의 어려운 입력"}},
	{suite.Random, "random", "random input",
		i18n.Text{En: "random inputs", Ko: "무작위 입력"}},
}

func (r *Report) describePass() {
	l := r.Lang
	for _, g := range groups {
		inputs := r.Tried[g.Group]
		title := g.title
		if inputs == 1 {
			title.En = g.one
		}
		if inputs > 0 {
			r.Counts = append(r.Counts, Count{title.In(l), inputs})
		}
	}
	r.Remarks = []string{
		l.Say("Its slowest run took %v of processor time; the limits were %v and %s.",
			"가장 오래 걸린 실행의 CPU 시간은 %v였고, 제한은 %v, %s입니다.",
			rounded(r.Slowest), r.Limits.Time, limit.FormatSize(r.Limits.Memory)),
		l.Say("This is evidence, not proof. Another --seed than %d, or a longer --budget, tries more.",
			"맞다는 증명은 아닙니다. --seed(지금은 %d)를 바꾸거나 --budget을 늘리면 더 많이 시험합니다.", r.Seed),
	}
}

// Brief says in one sentence why the verdict is what it is.
func (r *Report) Brief() string {
	if r.Verdict != judge.Accepted || r.Failure != nil {
		return r.Reason
	}
	return r.Lang.Say("Right on all %s inputs tried; the slowest took %d ms. This is evidence, not proof.",
		"시험한 입력 %s개에서 모두 맞았고, 가장 오래 걸린 실행은 %d ms입니다. 맞다는 증명은 아닙니다.",
		term.Grouped(r.Inputs()), r.Slowest.Milliseconds())
}

// ForOwnInput rewords the report of a single run, on an input that the user gave.
func (r *Report) ForOwnInput() {
	if r.Failure != nil {
		r.Blocks[0].Title = r.Lang.Say("Your input", "직접 넣은 입력")
	}
	if r.Verdict == judge.Accepted {
		r.Headline = r.Lang.Say("Right on this input", "이 입력에서는 맞습니다")
	}
}

func rounded(d time.Duration) time.Duration { return max(d.Round(time.Millisecond), time.Millisecond) }

// What a report shows of a text.
const (
	shownLines = 12
	shownWidth = 100
)

// IsLong reports whether an input is too long to show whole, or to put on a command line.
func IsLong(input string) bool {
	return len(input) > shownWidth || strings.Count(input, "\n") > shownLines
}

// oneLine returns the start of an input, with a slash for each line break.
func oneLine(input string, columns int) string {
	start := strings.ToValidUTF8(input[:min(len(input), 5*columns)], "")
	return term.Cut(strings.ReplaceAll(strings.TrimSpace(start), "\n", " / "), columns)
}

func code(name string) string { return "`" + term.Short(name, 40) + "`" }
