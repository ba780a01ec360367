package submit

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/testkit/needs"
	"github.com/hopline/hopline/internal/testkit/scratch"
)

// The test binary is also the program that is judged, on 13549, so that these
// tests need Go alone.
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "behave" {
		behave(os.Args[2], os.Args[3])
		os.Exit(0)
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0") // or each judged run would take a second
	os.Exit(scratch.WithCache(m.Run))
}

func behave(how, dir string) {
	var s, t int64
	if how != "ignore input" {
		fmt.Scan(&s, &t)
	}
	answer := kernel.FreeDoubling(s, t)
	switch how {
	case "hang":
		if t > 2 {
			time.Sleep(time.Hour)
		}
	case "spin":
		for t > 2 {
			runtime.Gosched()
		}
	case "load the machine":
		for {
			runtime.Gosched()
		}
	case "work hard", "work hard and err":
		for i := range int64(100_000) {
			answer = min(answer, kernel.FreeDoubling(s, t)+i)
		}
		if how != "work hard" && s == 4 && t == 6 {
			answer++
		}
	case "flood":
		for {
			fmt.Print(strings.Repeat("spam ", 1_000_000)) // in one write, so that no limit of time comes first
		}
	case "eat memory":
		for eaten := []string{}; len(eaten) < 1000; {
			eaten = append(eaten, strings.Repeat("x", 1<<20))
			time.Sleep(time.Millisecond / 4)
		}
	case "crash":
		if s == 3 {
			fmt.Fprintln(os.Stderr, "\x1b[2Jboom")
			os.Exit(3)
		}
	case "swallow an error":
		fmt.Fprintln(os.Stderr, "boom")
		return
	case "ignore input":
		answer = 2
	case "prompt":
		fmt.Print("Enter N and K: ")
	case "fail far away":
		answer += min(t/5000, 1)
	case "leave a child", "hang with a child":
		child := exec.Command(os.Args[0], "behave", "haunt", dir)
		child.Stdout = os.Stdout
		if s%2 == 1 {
			escape(child)
		}
		if child.Start(); how == "hang with a child" {
			time.Sleep(time.Hour)
		}
	case "haunt":
		for range 3000 {
			os.WriteFile(filepath.Join(dir, "alive"), nil, 0o600)
			time.Sleep(10 * time.Millisecond)
		}
	}
	fmt.Println(answer)
}

func behaving(t *testing.T, ctx context.Context, how, dir string, limits string) (*report.Report, error) {
	source := strings.Replace(find(t, "13549").Source, "2 s, 512 MB", limits, 1)
	puzzle, err := syntax.Parse("p.hop", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	j := open(t, ctx, &study.Folder{Puzzle: puzzle})
	result, err := j.Command(ctx, []string{os.Args[0], "behave", how, dir}, suiteOnly)
	return worded(result, puzzle), err
}

func TestConduct(t *testing.T) {
	for _, c := range []struct {
		how         string
		verdict     judge.Verdict
		input, says string
	}{
		{"behave", judge.Accepted, "", ""},
		{"hang", judge.TimeLimit, "0 3\n", "waiting, not working"},
		{"spin", judge.TimeLimit, "0 3\n", ""},
		{"flood", judge.OutputLimit, "0 0\n", ""},
		{"eat memory", judge.MemoryLimit, "0 0\n", ""},
		{"crash", judge.RuntimeError, "3 0\n", "boom"},
		{"swallow an error", judge.WrongAnswer, "0 0\n", "boom"},
		{"ignore input", judge.WrongAnswer, "0 0\n", "never reads"},
		{"prompt", judge.WrongAnswer, "0 0\n", "extra output"},
	} {
		t.Run(c.how, func(t *testing.T) {
			t.Parallel()
			limits := "5 s, 512 MB"
			switch c.verdict {
			case judge.MemoryLimit:
				needs.Unemulated(t)
				limits = "60 s, 100 MB"
			case judge.TimeLimit:
				limits = "500 ms, 512 MB"
			case judge.OutputLimit:
				limits = "60 s, 512 MB"
			}
			report, err := behaving(t, t.Context(), c.how, t.TempDir(), limits)
			if err != nil || report.Verdict != c.verdict {
				t.Fatalf("got %+v, %v", report, err)
			}
			f := report.Failure
			if f != nil &&
				(f.Input != c.input || !f.Smallest || report.Hint != "" || !strings.Contains(shown(t, report), c.says)) {
				t.Error(shown(t, report))
			}
		})
	}
}

// Four busy processes for each core draw out every run to many times its processor time.
func TestLoadChangesNoVerdict(t *testing.T) {
	if !*everything {
		t.Skip("it takes the whole machine; -everything runs it")
	}
	for range 4 * runtime.NumCPU() {
		hog := exec.CommandContext(t.Context(), os.Args[0], "behave", "load the machine", "")
		if err := hog.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { hog.Wait() })
	}
	for how, want := range map[string]judge.Verdict{"work hard": judge.Accepted, "work hard and err": judge.WrongAnswer} {
		report, err := behaving(t, t.Context(), how, "", "500 ms, 512 MB")
		if err != nil || report.Verdict != want || report.Failure != nil && !report.Failure.Smallest {
			t.Errorf("%s: got %+v, %v", how, report, err)
		}
	}
}

func TestNothingIsLeftRunningOrLyingAbout(t *testing.T) {
	for _, how := range []string{"leave a child", "hang with a child"} {
		dir, temp := t.TempDir(), t.TempDir()
		t.Setenv("TMPDIR", temp)
		t.Setenv("TMP", temp)
		ctx, interrupt := context.WithCancel(t.Context())
		go func() {
			for how == "hang with a child" && !files.Exists(filepath.Join(dir, "alive")) {
				time.Sleep(10 * time.Millisecond)
			}
			if how == "hang with a child" {
				interrupt()
			}
		}()
		report, err := behaving(t, ctx, how, dir, "60 s, 512 MB")
		switch {
		case how == "leave a child" && (err != nil || report.Verdict != judge.Accepted):
			t.Errorf("%s: got %+v, %v", how, report, err)
		case how == "hang with a child" && !errors.Is(err, context.Canceled):
			t.Errorf("%s: got %v", how, err)
		}
		interrupt()
		for range 2 { // a killed child may still finish one write, but a survivor would show itself again
			os.Remove(filepath.Join(dir, "alive"))
			time.Sleep(200 * time.Millisecond)
		}
		if left, _ := filepath.Glob(filepath.Join(filepath.Dir(dir), "*", "*")); len(left) > 0 {
			t.Errorf("%s left %v", how, left)
		}
	}
}

func TestAProgramThatReadsInputTxtIsToldSo(t *testing.T) {
	t.Parallel()
	report := judged(t, "make-one", "a.go", `package main
import ("fmt"; "os")
func f(n int) int { if n < 4 { return min(n-1, 1) }; return 1 + min(f(n/2)+n%2, f(n/3)+n%3) }
func main() { in, _ := os.Open("input.txt"); n := 0; fmt.Fscan(in, &n); fmt.Println(f(n)) }`)
	if report.Verdict != judge.Accepted || !strings.Contains(shown(t, report), "input.txt") {
		t.Error(shown(t, report))
	}
}

func TestWatchYieldsEachSaveAndOutdatesTheLast(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.py")
	os.WriteFile(path, []byte("1"), 0o600)
	for save := range Watch(t.Context(), path) {
		if string(save.Source) == "2" {
			return
		}
		files.Replace(path, []byte("2"))
		<-save.Current.Done()
	}
	t.Error("the second save was missed")
}
