package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/solve/check"
)

// This file finishes a report, with notes on what a program does besides solving the puzzle.

func (s *session) note(en, ko string, args ...any) {
	s.report.Notes = append(s.report.Notes, i18n.T(en, ko, args...))
}

func (s *session) noteSkips() {
	if s.skips > 0 {
		s.note("left out for want of a right answer: %s; the first because: %s",
			"정답을 구하지 못해 제외한 입력이 %s개 있습니다. 첫 번째 이유: %s", term.Grouped(s.skips), fault.Brief(s.firstSkip))
	}
}

func (s *session) describePass() {
	if s.passes == 0 {
		limit.Abort(
			fault.Wrap(
				cmp.Or(s.firstSkip, s.inputs.Obstacle()),
				"there is no input to judge on: %s",
				"채점할 입력이 없습니다: %s",
			),
		)
	}
	s.noteSkips()
	tests, _ := s.suite.All()
	if s.traits.OfferedFile {
		t := s.run(s.ctx, tests[0].Test, runner.Job{Time: s.traits.Limits.Time, Mode: runner.StdinOnly})
		if t.err == nil && t.verdict != Accepted {
			s.note(
				"the program reads the file input.txt, which was provided here; a real judge gives only standard input",
				"프로그램이 input.txt 파일을 읽습니다. 여기서는 그 파일을 만들어 주었지만, 실제 채점기는 표준 입력만 줍니다",
			)
		}
	}
	s.show(i18n.T("looking for faults of memory", "메모리 오류를 찾는 중"))
	const mostLarge = 4
	large := 0
	for _, test := range tests {
		large += int(arith.Truth(test.Kind == suite.Large))
		finding, supported := s.sanitize(test.Test)
		if finding != "" {
			s.note("the program is right only by luck. On the input %s, a build with sanitizers stops at %s",
				"운 좋게 맞은 것입니다. 입력 %s에서 새니타이저 빌드가 다음 위치에서 멈춥니다: %s", excerptOf(test), finding)
		}
		if finding != "" || !supported || large == mostLarge {
			return
		}
	}
}

func excerptOf(test suite.Test) i18n.Text {
	text := strings.ReplaceAll(strings.TrimSpace(test.Input.Text[:min(len(test.Input.Text), 200)]), "\n", " / ")
	if len(text) <= 60 {
		return i18n.Plain("`" + text + "`")
	}
	return i18n.T("`%s` (%s of `hop tests`)", "`%s` (`hop tests`의 %s)", term.Cut(text, 40), test.Name)
}

// sanitize returns where a build with sanitizers stops on an input, and why.
func (s *session) sanitize(test *generate.Test) (finding string, supported bool) {
	t := s.run(s.ctx, test, runner.Job{Time: 5 * s.traits.Limits.Time, Mode: runner.Sanitized})
	return sanitizerFinding(t.outcome.Stderr), t.err == nil
}

// sanitizerFinding sums a sanitizer's report up, as in "main.cpp:12: heap-buffer-overflow".
// A stack overflow is left out, since such a build has larger frames.
func sanitizerFinding(report string) string {
	what, where := "", ""
	for line := range strings.Lines(report) {
		line = strings.TrimSpace(line)
		if _, after, found := strings.Cut(line, "runtime error: "); found && what == "" {
			what = after
		}
		if _, after, found := strings.Cut(line, "ERROR: AddressSanitizer: "); found && what == "" {
			what, _, _ = strings.Cut(after, " ")
		}
		place := line[strings.LastIndexByte(line, ' ')+1:]
		isOwn := !strings.ContainsAny(place, `/\(`) && strings.Contains(place, ":")
		if strings.HasPrefix(line, "#") && isOwn && what != "" && where == "" {
			parts := strings.Split(place, ":")
			where = parts[0] + ":" + parts[1]
		}
	}
	if what == "" || where == "" || what == "stack-overflow" {
		return ""
	}
	return term.Short(where+": "+what, 200)
}

func (s *session) describeFailure(failure *trial) {
	if failure.verdict == RuntimeError && s.passes == 0 {
		if err := s.program.Verify(s.ctx); err != nil {
			limit.Abort(err)
		}
	}
	// A hang is already shrunk; and the smallest input that is too slow would only just be.
	if failure.verdict != TimeLimit {
		failure = s.shrink(failure)
	}
	f := &Failure{Test: failure.Test, Outcome: failure.outcome, Wrong: failure.wrong, Smallest: s.isSmallest(failure)}
	if s.puzzle.Function != nil {
		f.Arguments = failure.Input.Arguments()
	}
	s.report.Verdict, s.report.Failure = failure.verdict, f
	s.noteSkips()
	s.activity = i18n.T("looking for the mistake", "실수의 원인을 찾는 중")
	switch {
	case s.noteFiles(failure):
	case failure.verdict == WrongAnswer && !s.noteOutput(failure):
		f.Hint = s.nameMistake(failure)
	case failure.verdict == RuntimeError:
		f.Hint = s.explainCrash(failure)
	case failure.verdict == TimeLimit || failure.verdict == MemoryLimit:
		s.noteWaste(failure)
	}
	if !s.traits.OnAnyFailure.IsZero() {
		s.report.Notes = append(s.report.Notes, s.traits.OnAnyFailure)
	}
}

// noteFiles reports whether a program that has never passed uses a file in place of a stream.
func (s *session) noteFiles(failure *trial) bool {
	outcome := failure.outcome
	switch {
	case len(outcome.Wrote) > 0 && strings.TrimSpace(outcome.Stdout) == "":
		s.note("the program writes the file %s; a judge reads only standard output",
			"프로그램이 %s 파일에 씁니다. 채점기는 표준 출력만 읽습니다", term.Quote(outcome.Wrote[0]))
	case len(s.traits.Files) > 0 && !slices.ContainsFunc(s.observed, s.differsFromTheFirst):
		s.note("the program names the file %s, which is not there; a judge gives only standard input",
			"프로그램이 %s 파일을 쓰려 하지만 그런 파일은 없습니다. 채점기는 표준 입력만 줍니다", term.Quote(s.traits.Files[0]))
	default:
		return false
	}
	return true
}

// noteOutput reports whether the fault is in reading or printing, and not in the answers.
func (s *session) noteOutput(failure *trial) bool {
	if !slices.ContainsFunc(s.observed, s.differsFromTheFirst) || s.onlyPrintsExtra() { // so far
		s.observe(s.variedInputs())
	}
	isConstant := !slices.ContainsFunc(s.observed, s.differsFromTheFirst) &&
		slices.ContainsFunc(s.observed, func(o observation) bool { return o.expected != failure.Expected })
	switch {
	case isConstant && failure.outcome.ReadNothing:
		s.note("the program never reads standard input", "프로그램이 표준 입력을 전혀 읽지 않습니다")
	case isConstant && strings.TrimSpace(failure.outcome.Stdout) == "":
		s.note("the program printed nothing, for any input", "어떤 입력을 주어도 아무것도 출력하지 않습니다")
	case isConstant:
		s.note("the program printed the same thing for every input", "어떤 입력을 주어도 출력이 같습니다")
	case s.onlyPrintsExtra():
		s.note(
			"the answers are right, but there is extra output, such as a prompt or a debug line; print the "+
				"answer alone",
			"답은 맞지만 입력 안내 문구나 디버그 출력 같은 것이 함께 나옵니다. 답만 출력하세요",
		)
	default:
		return false
	}
	return true
}

func (s *session) differsFromTheFirst(o observation) bool { return o.output != s.observed[0].output }

func (s *session) onlyPrintsExtra() bool {
	return !slices.ContainsFunc(s.observed, func(o observation) bool {
		if o.passed {
			return false
		}
		test, err := s.inputs.Solve(o.input)
		return err != nil || !check.OnlyExtra(s.meter(), test.Cases, o.output)
	})
}

var stackOverflows = []string{
	"RecursionError", "StackOverflowError", "Maximum call stack", "overflowed its stack", "goroutine stack exceeds",
}

// explainCrash returns a hint if the runtime names the mistake, and adds notes.
func (s *session) explainCrash(failure *trial) (hint i18n.Text) {
	outcome := failure.outcome
	wrong, _ := check.Output(s.meter(), failure.Cases, outcome.Stdout)
	switch {
	case slices.ContainsFunc(stackOverflows, func(words string) bool {
		return strings.Contains(outcome.Stderr,
			words)
	}):
		if !s.traits.OnStackOverflow.IsZero() {
			s.report.Notes = append(s.report.Notes, s.traits.OnStackOverflow)
		}
		return i18n.T(
			"the recursion goes too deep; a long route or region needs a queue or a stack of your own, or a "+
				"higher limit",
			"재귀가 너무 깊어집니다. 긴 경로나 넓은 영역은 큐나 스택을 직접 쓰거나 재귀 한도를 높여야 합니다",
		)
	case wrong == nil && outcome.ExitCode > 0 && s.traits.VoidMain:
		s.note(
			"the output is right, and the exit status is the only fault: `void main` leaves it to chance, "+
				"so write `int main` and return 0",
			"출력은 맞고 종료 코드만 문제입니다. `void main`은 종료 코드가 제멋대로이니 `int main`으로 쓰고 0을 반환하세요",
		)
	case wrong == nil && outcome.ExitCode > 0 && strings.TrimSpace(outcome.Stderr) == "":
		s.note("the output is right, and the exit status is the only fault: a judge takes any but 0 for a crash",
			"출력은 맞고 종료 코드만 문제입니다. 채점기는 0이 아닌 종료 코드를 오류로 봅니다")
	default:
		if finding, _ := s.sanitize(failure.Test); finding != "" {
			s.note("a build with sanitizers stops at %s", "새니타이저 빌드는 다음 위치에서 멈춥니다: %s", finding)
		}
	}
	return hint
}

// noteWaste lists the usual causes for a program that was right until the input grew.
func (s *session) noteWaste(failure *trial) {
	isWeighted := slices.ContainsFunc(s.puzzle.Moves, func(m syntax.Move) bool { return m.Cost.Uses(syntax.Element) })
	switch {
	case failure.outcome.Stalled:
		s.note("the program was waiting, not working: it sleeps, or blocks on something that never comes",
			"프로그램이 계산하지 않고 기다리기만 했습니다. sleep을 하거나, 오지 않는 것을 기다리고 있습니다")
	case failure.Input.Tiny() || s.passes == 0:
	case isWeighted && (s.puzzle.IsGrid() || roles.EdgesOf(s.puzzle) != nil):
		s.note("the smaller inputs passed. A common cause is a priority queue whose stale entries are not skipped",
			"작은 입력은 통과했습니다. 우선순위 큐에서 꺼낸 낡은 항목을 건너뛰지 않는 것이 흔한 원인입니다")
	case s.puzzle.IsGrid() || failure.verdict == MemoryLimit:
		s.note(
			"the smaller inputs passed. A common cause is marking a cell when it leaves the queue, and not "+
				"when it joins",
			"작은 입력은 통과했습니다. 방문 표시를 큐에 넣을 때가 아니라 꺼낼 때 하는 것이 흔한 원인입니다",
		)
	}
}
