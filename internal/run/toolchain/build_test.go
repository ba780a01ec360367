package toolchain

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/testkit/needs"
)

var (
	everything = flag.Bool("everything", false, "also run the tests that take long, such as those of Kotlin")
	confined   = flag.Bool("confined", false, "confine every program")
)

func wholeTask() Task {
	return Task{Limits: runner.Limits{Time: 2 * time.Second, Memory: 256 << 20}, Confine: *confined}
}

func skipSlow(t testing.TB) {
	if !*everything {
		t.Skip("this takes long; run with -everything")
	}
}

// skipSlowFailure is for a source that does not compile, after which a trivial one is built too.
func skipSlowFailure(t *testing.T, name string) {
	if !slices.Contains([]string{".py", ".js", ".c"}, filepath.Ext(name)) {
		skipSlow(t)
	}
}

func skipWithoutShell(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in is a shell script")
	}
}

func built(t testing.TB, task Task, path, source string) (*Program, error) {
	t.Helper()
	// Kotlin takes many seconds to build anything. The others are slow enough to be built only once.
	isBuiltOnce := slices.Contains([]string{".cs", ".ts"}, filepath.Ext(path))
	if filepath.Ext(path) == ".kt" || isBuiltOnce && !strings.HasPrefix(t.Name(), "TestEveryType") {
		skipSlow(t)
	}
	program, err := Build(t.Context(), path, []byte(source), task)
	if _, missing := errors.AsType[*MissingError](err); missing {
		needs.Missing(t, err.Error())
	}
	if err == nil {
		t.Cleanup(program.Close)
	}
	return program, err
}

func mustBuild(t testing.TB, task Task, path, source string) *Program {
	t.Helper()
	program, err := built(t, task, path, source)
	if failure, ok := errors.AsType[*CompileError](err); ok {
		t.Fatalf("%s\n%s", source, failure.Output)
	}
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func run(t testing.TB, program *Program, input string, mode runner.Mode) runner.Outcome {
	t.Helper()
	return runJob(t, program, runner.Job{Input: input, Mode: mode})
}

func runJob(t testing.TB, program *Program, job runner.Job) runner.Outcome {
	t.Helper()
	job.Time = time.Minute
	job.Output = 1000
	outcome, err := program.Run(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	outcome.Stdout = strings.TrimSpace(outcome.Stdout)
	return outcome
}

// mustPrint checks a program's output, both in a new process and warm.
func mustPrint(t *testing.T, program *Program, input, want string) {
	t.Helper()
	for _, mode := range []runner.Mode{runner.Fresh, runner.Warm} {
		outcome := runJob(t, program, runner.Job{Input: input, Expected: want + "\n", Mode: mode})
		if outcome.Stdout != want || outcome.Failure != "" {
			t.Errorf("mode %d: want %q, got %+v", mode, want, outcome)
		}
	}
}

// folderOf makes a folder with some files, which may be run.
func folderOf(t *testing.T, contents map[string]string) string {
	folder := t.TempDir()
	for name, content := range contents {
		path := filepath.Join(folder, name)
		os.MkdirAll(filepath.Dir(path), 0o700)
		if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// forEach runs a parallel test for each source, named after its file.
func forEach(t *testing.T, sources map[string]string, test func(t *testing.T, name, source string)) {
	for name, source := range sources {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, name, source)
		})
	}
}
