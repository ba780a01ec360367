package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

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
		if s.Input == "" {
			continue
		}
		cmd := exec.Command(l.path("hop"), "judge", s.Puzzle, s.Path, "--json")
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
		l.agree(s.Path, report.Verdict, s.Verdict)
		judging := time.Duration(report.Elapsed) * time.Millisecond
		found := "`" + strings.ReplaceAll(strings.TrimSpace(report.Input), "\n", " / ") + "`"
		row("`"+filepath.Base(s.Path)+"`", report.Verdict, verdict(s.NoLarger(report.Input), found),
			fmt.Sprintf("%.1f s", (whole-judging).Seconds()), verdict(judging < 5*time.Second, fmt.Sprintf("%.1f s", judging.Seconds())))
	}
}
