package submit

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/testkit/needs"
	"github.com/hopline/hopline/internal/testkit/specimen"
)

var everything = flag.Bool("everything", false, "judge the slow specimens too, and twenty puzzles in three languages")

// suiteOnly buys no input beyond the suite, which is what `hop tests` writes.
var suiteOnly = judge.Options{Seed: 1, Budget: time.Nanosecond}

func find(t *testing.T, name string) *syntax.Puzzle {
	puzzle, err := catalog.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func mustWork(t *testing.T, err error) {
	t.Helper()
	if _, missing := errors.AsType[*toolchain.MissingError](err); missing {
		needs.Missing(t, err.Error())
	}
	if err != nil {
		t.Fatal(err)
	}
}

func judged(t *testing.T, puzzle, name, source string) *judge.Report {
	t.Helper()
	report, err := Source(t.Context(), suite.New(t.Context(), find(t, puzzle), 1), name, []byte(source), suiteOnly)
	mustWork(t, err)
	return report
}

// shown returns the report in English, having checked that it reads well in both languages.
func shown(t *testing.T, report *judge.Report) (text string) {
	t.Helper()
	for _, l := range []i18n.Lang{i18n.Korean, i18n.English} {
		text = report.Text(l, term.Style{Columns: 1000}, judge.Links{})
		if strings.Contains(text, "%!") || strings.Contains(text, "\x1b") || len(text) > 20000 {
			t.Errorf("the report is garbled:\n%.2000s", text)
		}
	}
	return text
}

func TestSpecimens(t *testing.T) {
	specimens, err := specimen.Load("../testdata/programs")
	if err != nil || len(specimens) < 50 {
		t.Fatalf("%d specimens, %v", len(specimens), err)
	}
	for _, s := range specimens {
		t.Run(filepath.Base(s.Path), func(t *testing.T) {
			t.Parallel()
			isQuick := s.Input != "" && slices.Contains([]string{".c", ".js"}, filepath.Ext(s.Path))
			if !isQuick && !*everything {
				t.Skip("slow; -everything judges it")
			}
			source, err := os.ReadFile(s.Path)
			if err == nil && filepath.Ext(s.Path) == ".java" {
				source, err = korean.EUCKR.NewEncoder().Bytes(source) // as Korean Windows saves it
			}
			mustWork(t, err)
			report := judged(t, s.Puzzle, s.Path, string(source))
			text, f := shown(t, report), report.Failure
			isRight := slices.Contains(s.Verdicts, string(report.Verdict)) && strings.Contains(text, s.Says)
			if f != nil {
				isRight = isRight && (s.Input == "" || s.NoLarger(f.Input.Text)) && (s.Says != "" || f.Hint.IsZero())
			}
			if !isRight {
				t.Errorf("want %v on %q, saying %q; got\n%s", s.Verdicts, s.Input, s.Says, text)
			}
		})
	}
}

func TestRightSolutionsAreAccepted(t *testing.T) {
	puzzles := []string{"rotting-oranges"}
	if *everything {
		puzzles = append(puzzles, strings.Fields(`maze game-map flood fewest-walls black-rooms housing-blocks cabbages
			islands virus sword lever-maze keys-and-doors fewest-coins lettered-street highway snakes-and-ladders
			signal-delay party pictures`)...)
	}
	for _, name := range puzzles {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			stem := "../testdata/solutions/" + name
			tests := suite.New(t.Context(), find(t, name), 1)
			entries, err := Class(t.Context(), tests, []string{stem + ".py", stem + ".java", stem + ".cpp"}, suiteOnly)
			mustWork(t, err)
			for _, e := range entries {
				mustWork(t, e.Err)
				if e.Report.Verdict != judge.Accepted || e.Report.Notes != nil ||
					e.Report.Tried() != entries[0].Report.Tried() {
					t.Errorf("%s: %s", e.File, shown(t, e.Report))
				}
			}
		})
	}
}

func TestAReportNamesTheCaseAndTheMissingLine(t *testing.T) {
	t.Parallel()
	for printed, says := range map[string]string{`L\nL\nD`: "case 3", `L\nL`: "missing"} {
		source := fmt.Sprintf(`print("%s")`, printed)
		report, err := Once(t.Context(), find(t, "9019"), "a.py", []byte(source), "3\n1000 1\n1000 1\n1000 1\n")
		mustWork(t, err)
		if !strings.Contains(report.Reason(i18n.English), says) {
			t.Errorf("%s: %s", printed, report.Reason(i18n.English))
		}
	}
}
