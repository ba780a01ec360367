package main

import (
	"context"
	"fmt"
	"os"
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
)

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
