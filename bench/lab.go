package main

import (
	"bytes"
	"cmp"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A lab is a temporary folder of built programs and generated inputs.
type lab struct {
	dir       string
	temporary string // dir, unless that is to be kept
	runs      int
	only      *regexp.Regexp
}

func (l *lab) path(name string) string { return filepath.Join(l.dir, name) }

func (l *lab) fail(format string, args ...any) {
	os.RemoveAll(l.temporary)
	log.Fatalf(format, args...)
}

// solutions holds a right C++ program for each built-in puzzle, and some in Python and Java.
var solutions = filepath.Join("..", "internal", "judge", "testdata", "solutions")

func (l *lab) build() {
	l.command("go", "build", "-C", "..", "-o", l.path("hop"), "./cmd/hop")
	l.command("go", "build", "-o", l.path("empty"), "./empty")
	l.command("g++", "-O2", "-o", l.path("measure"), "measure/measure.cpp")
}

func (l *lab) command(argv ...string) {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		l.fail("%s: %v\n%s", strings.Join(argv, " "), err, out)
	}
}

// baseline is the C++ solution of a built-in puzzle.
func (l *lab) baseline(input, puzzle string) side {
	if _, err := os.Stat(l.path(puzzle)); err != nil {
		l.command("g++", "-std=c++17", "-O2", "-o", l.path(puzzle), filepath.Join(solutions, puzzle+".cpp"))
	}
	return l.process(input, puzzle)
}

// wants reports whether a row is among those asked for.
func (l *lab) wants(name string) bool { return l.only.MatchString(name) }

func (l *lab) write(name string, content []byte) string {
	if err := os.WriteFile(l.path(name), content, 0o600); err != nil {
		l.fail("%v", err)
	}
	return l.path(name)
}

// A sample is one run, or the median of several.
type sample struct {
	answer string
	time   time.Duration
	peak   int64 // bytes; 0 if not measured
}

func (s sample) String() string {
	unit := time.Duration(1)
	for s.time >= 1000*unit { // three digits
		unit *= 10
	}
	if s.peak == 0 {
		return s.time.Round(unit).String()
	}
	return fmt.Sprintf("%v, %.1f MB", s.time.Round(unit), float64(s.peak)/1e6)
}

// A side is one way to get an answer.
type side func() sample

// process is a built program, with the input as a file on standard input.
func (l *lab) process(input, program string, args ...string) side {
	return func() (s sample) {
		stdin, err := os.Open(input)
		if err != nil {
			l.fail("%v", err)
		}
		defer stdin.Close()
		var stdout, stderr bytes.Buffer
		cmd := exec.Command(l.path("measure"), append([]string{l.path(program)}, args...)...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, &stdout, &stderr
		if err := cmd.Run(); err != nil {
			l.fail("%s %v: %v\n%s", program, args, err, &stderr)
		}
		lines := strings.Split(strings.TrimSpace(stderr.String()), "\n")
		if _, err := fmt.Sscan(lines[len(lines)-1], &s.time, &s.peak); err != nil {
			l.fail("measure: %v", err)
		}
		s.answer = strings.TrimSpace(stdout.String())
		return s
	}
}

// call is a function in this process.
func call(f func() int64) side {
	return func() sample {
		runtime.GC()
		began := time.Now()
		answer := f()
		return sample{time: time.Since(began), answer: fmt.Sprint(answer)}
	}
}

// medians runs the sides in turn, so that noise falls on all alike.
func medians(runs int, sides ...side) []sample {
	samples := make([][]sample, len(sides))
	for range runs {
		for i, run := range sides {
			samples[i] = append(samples[i], run())
		}
	}
	result := make([]sample, len(sides))
	for i, all := range samples {
		slices.SortFunc(all, func(a, b sample) int { return cmp.Compare(a.time, b.time) })
		result[i] = all[runs/2]
		for _, s := range all {
			result[i].peak = max(result[i].peak, s.peak)
		}
	}
	return result
}

func (l *lab) agree(work, got, want string) {
	if got != want {
		l.fail("%s: Hopline answers %.200s, and its peer %.200s", work, got, want)
	}
}
