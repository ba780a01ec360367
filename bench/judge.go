package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
	"github.com/hopline/hopline/internal/testkit/specimen"
)

// judgeTable times the judge on each kept program that fails on a small input.
func judgeTable(l *lab) {
	header("Program", "Verdict", "Input found", "Build", "Finding, shrinking and naming")
	specimens, err := specimen.Load(filepath.Join("..", "internal", "judge", "testdata", "programs"))
	if err != nil {
		l.fail("%v", err)
	}
	for _, s := range specimens {
		if s.Input == "" || !l.wants(s.Path) {
			continue
		}
		cmd := exec.Command(l.path("hop"), "judge", s.Puzzle, s.Path, "--json")
		cmd.Args[3], _ = filepath.Abs(s.Path)
		cmd.Dir = l.dir // a long failing input is saved there
		began := time.Now()
		out, _ := cmd.Output() // a failing verdict is status 1
		whole := time.Since(began)
		var report struct {
			Verdict, Input string
			Elapsed        int64 `json:"elapsed_ms"`
		}
		if json.Unmarshal(out, &report) != nil {
			row(filepath.Base(s.Path), "not run: its toolchain is missing", "", "", "")
			continue
		}
		l.agree(s.Path, report.Verdict, s.Verdicts[0])
		judging := time.Duration(report.Elapsed) * time.Millisecond
		found := "`" + strings.ReplaceAll(strings.TrimSpace(report.Input), "\n", " / ") + "`"
		row(
			"`"+filepath.Base(s.Path)+"`",
			report.Verdict,
			verdict(s.NoLarger(report.Input), found),
			fmt.Sprintf(
				"%.1f s",
				(whole-judging).Seconds(),
			),
			verdict(judging < 5*time.Second, fmt.Sprintf("%.1f s", judging.Seconds())),
		)
	}
}

// warmTable compares warm runs with a new process for each, on a tiny input of 11060.
func warmTable(l *lab) {
	header("Language", "A new process", "Kept warm", "Inputs a second", "Inputs in a default run")
	puzzle, _ := catalog.Find("11060")
	for _, path := range []string{
		filepath.Join(solutions, "jump-jump.py"), filepath.Join(solutions, "..", "programs", "jump-right.java"),
	} {
		source, _ := os.ReadFile(path)
		program, err := toolchain.Build(context.Background(), path, source, submit.TaskOf(puzzle))
		if err != nil {
			l.fail("%v", err)
		}
		in := func(mode runner.Mode) side {
			return func() sample {
				began := time.Now()
				outcome, _ := program.Run(
					context.Background(),
					runner.Job{Input: "3\n1 1 0\n", Time: time.Minute, Output: 99, Mode: mode},
				)
				l.agree(path, "2", strings.TrimSpace(outcome.Stdout))
				return sample{time: time.Since(began)}
			}
		}
		fresh, warm := medians(5*l.runs, in(runner.Fresh))[0], medians(100*l.runs, in(runner.Warm))[0]
		program.Close()

		j := l.open("11060")
		report, err := j.File(context.Background(), path, judge.Options{Budget: judge.DefaultBudget})
		j.Close()
		if err != nil {
			l.fail("%v", err)
		}
		l.agree(path, string(report.Verdict), "AC")
		ratio := float64(fresh.time) / float64(warm.time)
		row(report.Language, fresh.String(), warm.String(), verdict(ratio >= 10, fmt.Sprintf("%.0f×", ratio)),
			verdict(report.Inputs() >= 2000, term.Grouped(report.Inputs())))
	}
}

// open returns the judge of a built-in puzzle.
func (l *lab) open(name string) submit.Judge {
	folder, err := study.BuiltIn(name)
	if err != nil {
		l.fail("%v", err)
	}
	j, err := submit.Open(context.Background(), folder, submit.DefaultSeed)
	if err != nil {
		l.fail("%v", err)
	}
	return j
}
