package submit

import (
	"context"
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
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/testkit/needs"
	"github.com/hopline/hopline/internal/testkit/specimen"
)

var everything = flag.Bool("everything", false, "judge the slow specimens too, and every model solution")

// suiteOnly buys no input beyond the suite, which is what `hop tests` writes.
var suiteOnly = judge.Options{Budget: time.Nanosecond}

func find(t *testing.T, name string) *study.Folder {
	folder, err := study.BuiltIn(name)
	mustWork(t, err)
	return folder
}

func open(t *testing.T, ctx context.Context, folder *study.Folder) Judge {
	j, err := Open(ctx, folder, DefaultSeed)
	mustWork(t, err)
	t.Cleanup(j.Close)
	return j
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

func judged(t *testing.T, puzzle, name, source string) *report.Report {
	t.Helper()
	j := open(t, t.Context(), find(t, puzzle))
	result, err := j.Source(t.Context(), name, []byte(source), suiteOnly)
	mustWork(t, err)
	return worded(result, j.Puzzle)
}

func worded(result *judge.Result, puzzle *syntax.Puzzle) *report.Report {
	if result == nil {
		return nil
	}
	return report.New(result, puzzle, i18n.English, report.Links{})
}

// shown returns the report in English, having checked that it reads well in both languages.
func shown(t *testing.T, r *report.Report) (text string) {
	t.Helper()
	for _, l := range []i18n.Lang{i18n.Korean, i18n.English} {
		text = report.Text(report.New(r.Result, r.Puzzle, l, report.Links{}), term.Style{Columns: 1000})
		if strings.Contains(text, "%!") || strings.Contains(text, "\x1b") || len(text) > 20000 {
			t.Errorf("the report is garbled:\n%.2000s", text)
		}
	}
	return text
}

func TestSpecimens(t *testing.T) {
	specimens, err := specimen.Load("../judge/testdata/programs")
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
				isRight = isRight && (s.Input == "" || s.NoLarger(f.Input)) && (s.Says != "" || report.Hint == "")
			}
			if !isRight {
				t.Errorf("want %v on %q, saying %q; got\n%s", s.Verdicts, s.Input, s.Says, text)
			}
		})
	}
}

// Each model solution was written apart from the rules, so this checks the solver too.
func TestModelSolutionsAreAccepted(t *testing.T) {
	for _, name := range catalog.InStudyOrder() {
		t.Run(name, func(t *testing.T) {
			if name != "rotting-oranges" && !*everything {
				t.Skip("slow; -everything judges it")
			}
			t.Parallel()
			folder := find(t, name)
			solutions, err := folder.Solutions()
			mustWork(t, err)
			j := open(t, t.Context(), folder)
			for _, solution := range solutions {
				result, err := j.Source(t.Context(), solution.File, []byte(solution.Source), suiteOnly)
				mustWork(t, err)
				if result.Verdict != judge.Accepted || result.Notes != nil {
					t.Errorf("%s: %s", solution.File, shown(t, worded(result, j.Puzzle)))
				}
				t.Logf("%s: %v of %v", solution.File, result.Slowest, result.Limits.Time)
			}
		})
	}
}

func TestAReportNamesTheCaseAndTheMissingLine(t *testing.T) {
	t.Parallel()
	for printed, says := range map[string]string{`L\nL\nD`: "case 3", `L\nL`: "missing"} {
		source := fmt.Sprintf(`print("%s")`, printed)
		result, err := Once(t.Context(), find(t, "9019"), "a.py", []byte(source), "3\n1000 1\n1000 1\n1000 1\n")
		mustWork(t, err)
		if reason := result.Failure.Wrong.String(); !strings.Contains(reason, says) {
			t.Errorf("%s: %s", printed, reason)
		}
	}
}
