package grade

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/present/gradebook"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/testkit/needs"
)

const (
	rules = "read n in 0..3\ncells 0..n\nmove x + 1\nfrom 0\nto n\n"
	right = "print(input())\n"
)

// handedIn writes names and sources, in turn, and gives the test a cache of its own.
func handedIn(t *testing.T, namesAndSources ...string) string {
	needs.Program(t, "python3", "python")
	t.Setenv("HOP_CACHE", t.TempDir())
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndSources); i += 2 {
		files[namesAndSources[i]] = &fstest.MapFile{Data: []byte(namesAndSources[i+1])}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

func planned(t *testing.T, dir string) *Grading {
	puzzle, err := study.WithRules("walk.hop", []byte(rules))
	if err != nil {
		t.Fatal(err)
	}
	g, err := Plan(t.Context(), dir, []*study.Folder{puzzle})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// graded returns each student's verdict, and how many were known from before.
func graded(t *testing.T, g *Grading, options Options) (verdicts map[string]judge.Verdict, fromBefore int) {
	verdicts = map[string]judge.Verdict{}
	options.Remark = func(i18n.Text) {}
	options.Judged = func(e *gradebook.Entry, isFromBefore bool) {
		if e.Mark == nil {
			t.Errorf("%s: %s", e.File, e.Why)
			return
		}
		verdicts[e.Student] = e.Mark.Verdict
		if isFromBefore {
			fromBefore++
		}
	}
	if err := g.Run(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	return verdicts, fromBefore
}

func TestSourcesAreCopiedBeforeAnyRuns(t *testing.T) {
	dir := handedIn(t, "kim/walk.py", "import util\nutil.go(input())\n", "kim/util.py", "go = print\n",
		"lee/walk.py", "import util\n")
	g := planned(t, dir)
	os.RemoveAll(filepath.Join(dir, "kim"))
	if verdicts, _ := graded(t, g, Options{}); verdicts["kim"] != judge.Accepted || verdicts["lee"] != judge.RuntimeError {
		t.Errorf("got %v", verdicts)
	}
}

func TestARunawayCostsOnlyItsOwnCell(t *testing.T) {
	dir := handedIn(t, "kim_walk.py", "n = int(input())\nwhile n == 3: pass\nprint(n)\n", "lee_walk.py", right)
	g := planned(t, dir)
	verdicts, _ := graded(t, g, Options{TimeLimit: time.Second / 2})
	if kim := g.Book.Rows[0].Entries[0].Mark; kim.Verdict != judge.TimeLimit || kim.Score != 75 || verdicts["lee"] != judge.Accepted {
		t.Errorf("got %v, with a score of %d", verdicts, kim.Score)
	}
}

func TestAnInterruptedRunLosesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	dir := handedIn(t, "han/walk.py", right+"#1", "kim/walk.py", right+"#2", "lee/walk.py", right+"#3")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if err := planned(t, dir).Run(ctx, Options{Judged: func(*gradebook.Entry, bool) { stop() }}); err == nil {
		t.Fatal("the run was not interrupted")
	}
	verdicts, fromBefore := graded(t, planned(t, dir), Options{})
	if fromBefore == 0 || fromBefore == 3 || len(verdicts) != 3 || verdicts["kim"] != judge.Accepted {
		t.Errorf("got %v, of which %d from before", verdicts, fromBefore)
	}
	if _, fromBefore := graded(t, planned(t, dir), Options{TimeLimit: time.Minute}); fromBefore != 0 {
		t.Errorf("%d marks were kept under another limit", fromBefore)
	}

	stored, _ := filepath.Glob(filepath.Join(os.Getenv("HOP_CACHE"), "*"))
	for _, path := range stored {
		content, _ := os.ReadFile(path)
		os.WriteFile(path, content[:len(content)-1], 0o600)
	}
	if verdicts, fromBefore := graded(t, planned(t, dir), Options{}); fromBefore != 0 || verdicts["han"] != judge.Accepted {
		t.Errorf("with a damaged store, got %v, of which %d from before", verdicts, fromBefore)
	}
}

func TestAProgramCannotChangeASubmission(t *testing.T) {
	dir := handedIn(t, "lee/walk.py", right, "kim/walk.py", "")
	victim := filepath.Join(dir, "lee", "walk.py")
	os.WriteFile(filepath.Join(dir, "kim", "walk.py"), []byte("open(r'"+victim+"', 'w')\n"+right), 0o600)
	g := planned(t, dir)
	verdicts, _ := graded(t, g, Options{Confine: true})
	if !g.Book.Confinement.Writing {
		t.Skip("this system does not confine")
	}
	if after, _ := os.ReadFile(victim); !strings.Contains(string(after), right) || verdicts["kim"] != judge.RuntimeError {
		t.Errorf("got %v, and the source is now %q", verdicts, after)
	}
}
