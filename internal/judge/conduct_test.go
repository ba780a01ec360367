package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/judge/toolchain"
	"github.com/hopline/hopline/internal/search/kernel"
)

// The test binary is also the program that is judged, on 13549, so that these
// tests need Go alone.
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "behave" {
		behave(os.Args[2], os.Args[3])
		os.Exit(0)
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0") // or each judged run would take a second
	os.Exit(m.Run())
}

func behave(how, dir string) {
	var s, t int64
	fmt.Scan(&s, &t)
	answer := kernel.FreeDoubling(s, t)
	switch how {
	case "hang":
		if t > 2 {
			time.Sleep(time.Hour)
		}
	case "be slow once":
		if os.Mkdir(filepath.Join(dir, "once"), 0o700) == nil {
			time.Sleep(time.Hour)
		}
	case "flood":
		for {
			fmt.Print(strings.Repeat("spam ", 1000))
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

func behaving(t *testing.T, how, dir string, limits toolchain.Limits) *toolchain.Program {
	prog, err := toolchain.Command([]string{os.Args[0], "behave", how, dir}, limits)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(prog.Close)
	return prog
}

func TestConduct(t *testing.T) {
	for _, c := range []struct {
		how         string
		verdict     Verdict
		input, says string
		smallest    bool
	}{
		{"behave", Accepted, "", "", false},
		{"be slow once", Accepted, "", "", false},
		{"hang", TimeLimit, "0 3\n", "", true},
		{"flood", OutputLimit, "0 0\n", "", true},
		{"eat memory", MemoryLimit, "0 0\n", "", true},
		{"crash", RuntimeError, "3 0\n", "boom", true},
		{"swallow an error", WrongAnswer, "0 0\n", "boom", true},
		{"ignore input", WrongAnswer, "0 0\n", "never reads", true},
		{"prompt", WrongAnswer, "0 0\n", "extra output", true},
		{"fail far away", WrongAnswer, "0 5000\n", "", false},
	} {
		t.Run(c.how, func(t *testing.T) {
			limits, budget := toolchain.Limits{Time: time.Second, Memory: 512 << 20}, 2*DefaultBudget
			if c.verdict == MemoryLimit {
				limits = toolchain.Limits{Time: time.Minute, Memory: 100 << 20}
			} else if c.verdict == Accepted || !c.smallest {
				budget = time.Second
			}
			report := judged(t, find(t, "13549"), behaving(t, c.how, t.TempDir(), limits), budget)
			f := report.Failure
			if report.Verdict != c.verdict {
				t.Fatalf("got %s", report.Verdict)
			}
			if f != nil && (c.smallest && f.Input.Text != c.input || len(f.Input.Text) > len(c.input)+2 || f.Smallest != c.smallest || f.Hint.En != "" ||
				!strings.Contains(fmt.Sprint(report.Notes, f.Stderr), c.says)) {
				t.Errorf("got %q, smallest %v, hint %q, notes %v", f.Input.Text, f.Smallest, f.Hint.En, report.Notes)
			}
		})
	}
}

func TestNothingIsLeftRunningOrLyingAbout(t *testing.T) {
	for _, c := range []struct {
		how       string
		interrupt time.Duration
	}{{"leave a child", time.Hour}, {"hang with a child", time.Hour}, {"hang with a child", 150 * time.Millisecond}} {
		dir, temp := t.TempDir(), t.TempDir()
		t.Setenv("TMPDIR", temp)
		t.Setenv("TMP", temp)
		prog := behaving(t, c.how, dir, toolchain.Limits{Time: 300 * time.Millisecond, Memory: 512 << 20})
		if c.how == "leave a child" {
			prog.Limits.Time = time.Minute
		}
		ctx, cancel := context.WithTimeout(t.Context(), c.interrupt)
		report, err := Run(ctx, find(t, "13549"), prog, Options{Budget: time.Second / 2})
		if c.interrupt < time.Hour != errors.Is(err, context.DeadlineExceeded) || err == nil && (report.Verdict == Accepted) != (c.how == "leave a child") {
			t.Errorf("%+v: got %+v, %v", c, report, err)
		}
		cancel()
		prog.Close()

		time.Sleep(50 * time.Millisecond)
		os.Remove(filepath.Join(dir, "alive"))
		time.Sleep(200 * time.Millisecond)
		if left, _ := filepath.Glob(filepath.Join(filepath.Dir(dir), "*", "*")); len(left) > 0 {
			t.Errorf("%+v left %v", c, left)
		}
	}
}

func TestAProgramThatReadsInputTxtIsToldSo(t *testing.T) {
	puzzle := find(t, "make-one")
	prog, err := build(t, puzzle, "a.go", `package main
import ("fmt"; "os")
func f(n int) int { if n < 4 { return min(n-1, 1) }; return 1 + min(f(n/2)+n%2, f(n/3)+n%3) }
func main() { in, _ := os.Open("input.txt"); n := 0; fmt.Fscan(in, &n); fmt.Println(f(n)) }`)
	if err != nil {
		t.Fatal(err)
	}
	if report := judged(t, puzzle, prog, time.Second/4); report.Verdict != Accepted || !strings.Contains(fmt.Sprint(report.Notes), "input.txt") {
		t.Errorf("got %+v", report)
	}
}
