package judge

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/run/runner"
)

// This file looks for what a program does wrong besides solving the puzzle: in reading,
// printing and ending.

// diagnose gives the result its hint and its notes.
func (s *session) diagnose(failure *trial) {
	note := s.misusedFile(failure)
	switch {
	case note != nil:
	case failure.verdict == WrongAnswer:
		note = s.faultOfOutput(failure)
		if note == nil {
			s.result.Hint = s.nameMistake(failure)
		}
	case failure.verdict == RuntimeError && overflowedItsStack(failure.outcome):
		s.result.Hint = DeepRecursion{}
		s.noteRemark(s.traits.OnStackOverflow)
	case failure.verdict == RuntimeError:
		note = s.causeOfCrash(failure)
	case failure.outcome.Stalled:
		note = Waits{}
	}
	if s.ctx.Err() != nil { // the evidence was cut short
		s.result.Hint = nil
		return
	}
	if note != nil {
		s.note(note)
	}
	s.noteRemark(s.traits.OnAnyFailure)
}

func isBlank(output string) bool { return strings.TrimSpace(output) == "" }

// outputVaries reports whether the program has printed two different things.
func (s *session) outputVaries() bool {
	return slices.ContainsFunc(s.observed, func(o observation) bool { return o.printed != s.observed[0].printed })
}

// misusedFile finds a file that is used in place of a stream.
func (s *session) misusedFile(failure *trial) Finding {
	switch outcome := failure.outcome; {
	case len(outcome.Wrote) > 0 && isBlank(outcome.Stdout):
		return WritesFile{outcome.Wrote[0]}
	case len(s.traits.Files) > 0 && !s.outputVaries():
		return NamesFile{s.traits.Files[0]}
	}
	return nil
}

// noteInputFile tells a program that passes only because its input is there as a file too.
func (s *session) noteInputFile(first suite.Test) {
	if !s.traits.OfferedFile {
		return
	}
	job := s.fullJob()
	job.Mode = runner.StdinOnly
	for t := range s.fromSuite([]suite.Test{first}) {
		if s.run(s.ctx, t, job).unlessAccepted() != nil {
			s.note(ReadsInputFile{})
		}
	}
}

// faultOfOutput finds a fault that is in reading or printing, and not in the answers.
func (s *session) faultOfOutput(failure *trial) Finding {
	if !s.outputVaries() || s.onlyPrintsExtra() { // so far
		s.observe(s.variedTests())
	}
	answerVaries := slices.ContainsFunc(s.observed, func(o observation) bool { return o.Output != failure.Output })
	isConstant := answerVaries && !s.outputVaries()
	switch {
	case isConstant && failure.outcome.ReadNothing:
		return ReadsNothing{}
	case isConstant && isBlank(failure.outcome.Stdout):
		return PrintsNothing{}
	case isConstant:
		return PrintsTheSame{}
	case s.onlyPrintsExtra():
		return PrintsExtra{}
	}
	return nil
}

// variedTests returns a few small inputs, with different answers where it can.
func (s *session) variedTests() (tests []*test) {
	const searched, mostAlike = 200, 2
	counts := map[string]int{}
	for in := range s.newAndSmall(s.inputs.Mixed(searched)) {
		answer, err := s.Oracle.Answer(s.ctx, in.Text)
		counts[answer.Output]++
		if err == nil && counts[answer.Output] <= mostAlike {
			tests = append(tests, testOf(in))
		}
		if len(tests) == probes {
			break
		}
	}
	return tests
}

// onlyPrintsExtra reports whether each wrong output has a right one inside it.
func (s *session) onlyPrintsExtra() bool {
	for _, o := range s.observed {
		isRight := func(output string) bool { return s.isRight(o.Input, o.Output, output) }
		if !o.passed && !slices.ContainsFunc(withoutExtras(o.printed, strings.Count(o.Output, "\n")), isRight) {
			return false
		}
	}
	return true
}

// withoutExtras returns what may be left of an output without a prompt, or without the lines
// before or after an answer of so many lines.
func withoutExtras(output string, answerLines int) (trimmed []string) {
	endsPrompt := func(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune(":>?=", r) }
	lines := strings.Split(strings.TrimSpace(output), "\n")
	var unprompted, wordless []string
	for _, line := range lines {
		prompt := strings.LastIndexFunc(line, endsPrompt)
		if prompt < 0 {
			wordless = append(wordless, line)
		} else {
			line = string([]rune(line[prompt:])[1:])
		}
		unprompted = append(unprompted, line)
	}
	count := min(answerLines, len(lines))
	last := len(lines) - count
	for _, kept := range [][]string{lines[:count], lines[last:], wordless, unprompted, unprompted[last:]} {
		trimmed = append(trimmed, strings.Join(kept, "\n"))
	}
	return trimmed
}

// stackOverflows are how runtimes say that the stack is used up.
var stackOverflows = []string{
	"RecursionError", "StackOverflow", "Stack overflow", "Maximum call stack", "overflowed its stack",
	"goroutine stack exceeds", "SystemStackError",
}

func overflowedItsStack(outcome runner.Outcome) bool {
	return slices.ContainsFunc(stackOverflows, func(words string) bool { return strings.Contains(outcome.Stderr, words) })
}

func (s *session) causeOfCrash(failure *trial) Finding {
	outcome := failure.outcome
	endedQuietly := outcome.ExitCode > 0 && (s.traits.VoidMain || isBlank(outcome.Stderr))
	if endedQuietly && s.isRight(failure.Input, failure.Output, outcome.Stdout) {
		return BadExitStatus{s.traits.VoidMain}
	}
	if place, _ := s.sanitize(&failure.test); place != "" {
		return MemoryFault{Place: place}
	}
	return nil
}
