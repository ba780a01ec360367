package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/testkit/specimen"
)

// A judging is how long a learner waits, from the end of the build.
type judging struct {
	Verdict, Input      string
	untilVerdict, whole time.Duration
}

// judgeTable times the judge on each kept program that is wrong, as a first submission: with no
// stored suite.
func judgeTable(l *lab) {
	header("Program", "Verdict", "Input found", "The verdict", "The report")
	specimens, err := specimen.Load(filepath.Join("..", "internal", "judge", "testdata", "programs"))
	if err != nil {
		l.fail("%v", err)
	}
	for _, s := range specimens {
		if s.Verdicts[0] == "AC" || !l.wants(s.Path) {
			continue
		}
		j := l.judge(s)
		if j.Verdict == "" {
			row("`"+filepath.Base(s.Path)+"`", "not run: its toolchain is missing", "", "", "")
			continue
		}
		if !slices.Contains(s.Verdicts, j.Verdict) {
			l.agree(s.Path, j.Verdict, s.Verdicts[0])
		}
		found := term.Grouped(len(strings.Fields(j.Input))) + " values"
		verdictTarget, reportTarget := 10*time.Second, 30*time.Second
		if isSmall := s.Input != ""; isSmall {
			found = verdict(s.NoLarger(j.Input), "`"+strings.ReplaceAll(strings.TrimSpace(j.Input), "\n", " / ")+"`")
			verdictTarget, reportTarget = time.Second, 5*time.Second
		}
		row("`"+filepath.Base(s.Path)+"`", j.Verdict, found,
			timed(verdictTarget, j.untilVerdict), timed(reportTarget, j.whole))
	}
}

func timed(target, taken time.Duration) string {
	return verdict(taken < target, fmt.Sprintf("%.1f s", taken.Seconds()))
}

// judge follows the events of one run.
func (l *lab) judge(s specimen.Specimen) (j judging) {
	source, _ := filepath.Abs(s.Path)
	store := l.path("store")
	os.RemoveAll(store)
	cmd := exec.Command(l.path("hop"), "judge", s.Puzzle, source, "--events")
	cmd.Dir = l.dir // a long failing input is saved there
	cmd.Env = append(os.Environ(), "HOP_CACHE="+store)
	out, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		l.fail("%s: hop did not start", s.Path)
	}
	defer cmd.Wait() // a failing verdict is status 1

	var built time.Time
	for events := json.NewDecoder(out); ; {
		var e struct{ Event, Stage, Verdict, Input string }
		if events.Decode(&e) != nil {
			return j
		}
		if built.IsZero() && e.Stage != "building" {
			built = time.Now()
		}
		switch e.Event {
		case "verdict":
			j.untilVerdict = time.Since(built)
		case "done":
			j.Verdict, j.Input = e.Verdict, e.Input
			j.whole = time.Since(built)
		}
	}
}
