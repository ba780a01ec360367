package judge

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge/process"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/judge/toolchain"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/testkit/needs"
	"github.com/hopline/hopline/internal/testkit/specimen"
)

func find(t *testing.T, name string) *syntax.Puzzle {
	puzzle, err := catalog.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func build(t *testing.T, puzzle *syntax.Puzzle, name, source string) (*toolchain.Program, error) {
	prog, err := toolchain.Build(t.Context(), name, []byte(source), toolchain.Limits{Time: puzzle.About.Time, Memory: puzzle.About.Memory})
	if _, missing := errors.AsType[*toolchain.MissingTool](err); missing {
		needs.Missing(t, err.Error())
	}
	if err == nil {
		t.Cleanup(prog.Close)
	}
	return prog, err
}

// judged also checks that the report reads well in both languages.
func judged(t *testing.T, puzzle *syntax.Puzzle, prog *toolchain.Program, budget time.Duration) *Report {
	t.Helper()
	report, err := Run(t.Context(), puzzle, prog, Options{Seed: 1, Budget: budget})
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range []i18n.Lang{i18n.English, i18n.Korean} {
		if shown := report.Text(l, term.Style{Columns: 80}); strings.Contains(shown, "%!") || strings.Contains(shown, "\x1b") || len(shown) > 10000 {
			t.Errorf("the report is garbled:\n%.2000s", shown)
		}
	}
	return report
}

// hints holds the mistake that must be named. For the others, none may be.
var hints = map[string]string{
	"frog-goal-on-discovery.py": "the start is already the goal",
	"frog-right-only.c":         "without the move `left`",
	"frog-between.js":           "only the cells between the start and the goal",
	"frog-one-stride.rs":        "every move reduced to its first value",
	"seek-doubling-costs.go":    "the move `teleport` costing 1",
	"seek-never-passes.java":    "without the cells to the right",
}

func TestSpecimens(t *testing.T) {
	specimens, err := specimen.Load("testdata/programs")
	if err != nil || len(specimens) < 15 {
		t.Fatalf("%d specimens, %v", len(specimens), err)
	}
	suites := map[string]suite.Suite{}
	for _, s := range specimens {
		t.Run(filepath.Base(s.Path), func(t *testing.T) {
			if testing.Short() && filepath.Ext(s.Path) != ".c" {
				t.Skip("slow to build or start")
			}
			source, err := os.ReadFile(s.Path)
			if err == nil && filepath.Ext(s.Path) == ".java" {
				source, err = korean.EUCKR.NewEncoder().Bytes(source) // as Korean Windows saves it
			}
			if err != nil {
				t.Fatal(err)
			}
			puzzle := find(t, s.Puzzle)
			prog, err := build(t, puzzle, s.Path, string(source))
			if err != nil {
				t.Fatal(err)
			}
			budget := time.Second
			if s.Input != "" {
				budget = 3 * DefaultBudget // for a loaded machine; it ends as soon as it is done
			}
			report := judged(t, puzzle, prog, budget)
			if string(report.Verdict) != s.Verdict {
				t.Fatalf("want %s, got\n%s", s.Verdict, report.Text(i18n.English, term.Style{}))
			}
			if f := report.Failure; f == nil {
				if slices.ContainsFunc(report.Stages, func(st Stage) bool { return st.Inputs == 0 }) {
					t.Errorf("a stage was not reached: %+v", report.Stages)
				}
				return
			} else if want := hints[filepath.Base(s.Path)]; s.Input != "" && !s.NoLarger(f.Input.Text) || !strings.Contains(f.Hint.En, want) || want == "" && f.Hint.En != "" {
				t.Errorf("got %.100q with the hint %q", f.Input.Text, f.Hint.En)
			}

			if suites[s.Puzzle].Tests == nil {
				if suites[s.Puzzle], err = suite.Build(t.Context(), puzzle, 1); err != nil {
					t.Fatal(err)
				}
			}
			if !slices.ContainsFunc(suites[s.Puzzle].Tests, func(test suite.Test) bool { return rejects(t, puzzle, prog, test) }) {
				t.Error("the exported suite accepts it")
			}
		})
	}
}

func rejects(t *testing.T, puzzle *syntax.Puzzle, prog *toolchain.Program, test suite.Test) bool {
	result, err := prog.Run(t.Context(), toolchain.Run{Input: test.Input, Time: prog.Limits.Time, Output: 1 << 20})
	cases, solveErr := solve.New(t.Context(), puzzle, limit.Budget{}).Text(test.Input)
	if err != nil || solveErr != nil || answer.Output(cases) != test.Output {
		t.Fatalf("%s: %v, %v", test.Name, err, solveErr)
	}
	return result.Exceeded != process.None || result.Failure != "" || !slices.Equal(strings.Fields(result.Stdout), strings.Fields(test.Output))
}

func TestCompileErrors(t *testing.T) {
	for _, name := range []string{"a.py", "a.c", "a.cpp", "a.java", "a.js", "a.go", "a.rs"} {
		t.Run(name, func(t *testing.T) {
			_, err := build(t, find(t, "frog"), name, "this is ( not a program\n")
			if failure, ok := errors.AsType[*toolchain.CompileError](err); !ok || failure.Output == "" || strings.Contains(failure.Output, "hop-") {
				t.Errorf("got %#v", err)
			}
		})
	}
}

// Each of these needs a judge's stack, or a recent form of its language.
func TestProgramsRunAsOnAJudge(t *testing.T) {
	for name, source := range map[string]string{
		"a_test.go":  "package main\nimport \"fmt\"\nfunc main() { n := 0; for range 200000 { n++ }; fmt.Println(n) }",
		"imports.js": "import fs from 'fs'; fs.writeSync(1, '200000')",
		"cp949.py":   "# \xc7\xd1\xb1\xdb\nprint(200000)\nexit()",
		"a.c":        "#include <stdio.h>\nint f(int n) { volatile char pad[200]; pad[0] = 0; return n ? f(n-1) + 1 + pad[0] : 0; }\nint main() { printf(\"%d\", f(200000)); }",
		"a.js":       "const f = (n) => n ? f(n-1) + 1 : 0; console.log(f(200000))",
		"a.java":     "class A { static int f(int n) { return n > 0 ? f(n-1) + 1 : 0; } public static void main(String[] a) { System.out.println(f(200000)); } }",
	} {
		t.Run(name, func(t *testing.T) {
			if name == "a.js" && runtime.GOOS == "windows" {
				t.Skip("Node's stack is fixed on Windows")
			}
			prog, err := build(t, find(t, "frog"), name, source)
			if err != nil {
				t.Fatal(err)
			}
			if result, err := prog.Run(t.Context(), toolchain.Run{Time: time.Minute, Output: 100}); err != nil || strings.TrimSpace(result.Stdout) != "200000" {
				t.Errorf("got %+v, %v", result, err)
			}
		})
	}
}

func TestAMissingToolchainIsNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for name, says := range map[string]string{"a.rs": "Rust needs rustc", "a.py": "Python needs python3", "a.java": "Java needs javac", "a.kt": "Kotlin needs kotlinc"} {
		if _, err := toolchain.Build(t.Context(), name, nil, toolchain.Limits{}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
