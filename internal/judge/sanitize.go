package judge

import (
	"strings"
	"time"

	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/run/runner"
)

// noteMemoryFault runs a program that has passed again, built with sanitizers.
func (s *session) noteMemoryFault(tests []suite.Test) {
	const mostLarge = 4
	s.begin(Sanitizing)
	large := 0
	for t := range s.fromSuite(tests) {
		place, goOn := s.sanitize(t)
		if place != "" {
			s.note(MemoryFault{place, &t.Test})
		}
		if t.Group == suite.Large {
			large++
		}
		if place != "" || !goOn || large == mostLarge {
			return
		}
	}
}

// sanitize returns where a build with sanitizers stops on an input, and why. goOn is false
// if there is no such build, or if it does not end: a variable that was never set can
// have another value there, and make a loop endless.
func (s *session) sanitize(t *test) (place string, goOn bool) {
	const slowdown = 30 // of a build with sanitizers and no optimization
	plain := s.tried[keyOf(t.Input)].cpu
	patience := min(time.Second+slowdown*plain, 5*s.traits.Limits.Time)
	sanitized := s.run(s.ctx, t, runner.Job{Time: patience, Mode: runner.Sanitized})
	return sanitizerFinding(sanitized.outcome.Stderr), sanitized.err == nil && sanitized.verdict != TimeLimit
}

// sanitizerFinding sums a sanitizer's report up, as in "main.cpp:12: heap-buffer-overflow".
// A stack overflow is left out, since such a build has larger frames.
func sanitizerFinding(report string) string {
	what := ""
	for line := range strings.Lines(report) {
		line = strings.TrimSpace(line)
		if what == "" {
			what = faultIn(line)
		}
		if what == "" || what == "stack-overflow" || !strings.HasPrefix(line, "#") {
			continue
		}
		// A frame ends with its place, and only the program's own file is named without a folder.
		place := line[strings.LastIndexByte(line, ' ')+1:]
		if parts := strings.Split(place, ":"); len(parts) > 1 && !strings.ContainsAny(place, `/\(`) {
			return parts[0] + ":" + parts[1] + ": " + what
		}
	}
	return ""
}

func faultIn(line string) string {
	if _, what, found := strings.Cut(line, "runtime error: "); found {
		return what
	}
	_, rest, _ := strings.Cut(line, "ERROR: AddressSanitizer: ")
	what, _, _ := strings.Cut(rest, " ")
	return what
}
