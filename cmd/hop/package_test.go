package main

import (
	"archive/zip"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/testkit/needs"
)

// These tests use an exported package as a judge would.

func exported(t *testing.T, dir, puzzle string) string {
	if runtime.GOOS == "windows" {
		t.Skip("the validators are for a Linux judge")
	}
	if out := run(t, dir, "hop tests "+puzzle+" p.zip --format icpc"); !strings.Contains(out, "Wrote") {
		t.Fatal(out)
	}
	archive, err := zip.OpenReader(filepath.Join(dir, "p.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	if err := os.CopyFS(filepath.Join(dir, "p"), archive); err != nil { // which keeps what is executable
		t.Fatal(err)
	}
	return filepath.Join(dir, "p")
}

func piped(t *testing.T, stdin string, argv ...string) (stdout string, status int) {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Stdin = strings.NewReader(stdin)
	out, err := cmd.Output()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

// inputsOf returns the paths of a package's inputs, having given each to its input validator.
func inputsOf(t *testing.T, dir string) []string {
	samples, _ := filepath.Glob(dir + "/data/sample/*.in")
	secret, _ := filepath.Glob(dir + "/data/secret/*.in")
	if len(samples) == 0 || len(secret) < 5 {
		t.Fatalf("there are %d samples and %d secret tests", len(samples), len(secret))
	}
	for _, path := range append(samples, secret...) {
		if why, status := piped(t, read(t, path), dir+"/input_validators/hopline/run"); status != 42 {
			t.Errorf("%s: status %d: %s", path, status, why)
		}
	}
	return append(samples, secret...)
}

func answerOf(input string) string { return strings.TrimSuffix(input, ".in") + ".ans" }

func TestAPackageWithSeveralRightOutputs(t *testing.T) {
	t.Parallel()
	dir := exported(t, t.TempDir(), "13913")
	if yaml := read(t, dir+"/problem.yaml"); !strings.Contains(yaml, "validation: custom\n") {
		t.Errorf("problem.yaml is:\n%s", yaml)
	}
	feedback := t.TempDir()
	mustGive := func(want int, input, output string) {
		t.Helper()
		if _, status := piped(t, output, dir+"/output_validators/hopline/run", input, answerOf(input), feedback); status != want {
			t.Errorf("%s, %.40q: status %d, want %d", input, output, status, want)
		}
	}
	inputs := inputsOf(t, dir)
	for _, input := range inputs {
		mustGive(42, input, read(t, answerOf(input)))
	}

	own := filepath.Join(feedback, "own.in")
	write(t, own, "5 17\n")
	write(t, answerOf(own), "4\n5 10 9 18 17\n")
	mustGive(42, own, "4\n5 4 8 16 17\n")
	for _, wrong := range []string{"", "\x00\xff", "4\n", "5\n5 6 7 8 16 17\n", "4\n5 4 8 15 17\n"} {
		mustGive(43, own, wrong)
	}
	if message := read(t, feedback+"/judgemessage.txt"); !strings.Contains(message, "15") {
		t.Errorf("the message is %q", message)
	}
	mustGive(1, filepath.Join(feedback, "missing.in"), "4\n") // the judge's fault is no verdict

	python := needs.Program(t, "python3", "python")
	for i := 0; i < len(inputs); i += 8 {
		output, _ := piped(t, read(t, inputs[i]), python, dir+"/submissions/accepted/solution.py")
		mustGive(42, inputs[i], output)
	}
}

func TestAPackageOfAPuzzleWithNoRules(t *testing.T) {
	t.Parallel()
	python := needs.Program(t, "python3", "python")
	work := t.TempDir()
	write(t, work+"/gap.hop", "title \"50% \\ off\"\nexample \"1 3\" gives \"2\"\n"+
		"read a in 1..4, b in 1..4\nrequire a < b\nreference \"mine.py\"\n")
	write(t, work+"/mine.py", "a, b = map(int, input().split())\nprint(b - a)\n")
	dir := exported(t, work, "gap.hop")
	for _, input := range inputsOf(t, dir) {
		if output, _ := piped(t, read(t, input), python, dir+"/submissions/accepted/mine.py"); output != read(t, answerOf(input)) {
			t.Errorf("%s: the accepted program prints %q", input, output)
		}
	}
	for _, illegal := range []string{"", "3 1\n", "1 5\n", "1\n", "1 2 3\n", "1, 2\n", "01 2\n", "1 2", "1 2\r\n", "1 2\n\n"} {
		if _, status := piped(t, illegal, dir+"/input_validators/hopline/run"); status != 43 {
			t.Errorf("%q: status %d", illegal, status)
		}
	}
	if tex := read(t, dir+"/problem_statement/problem.en.tex"); !strings.HasPrefix(tex, `\problemname{50\% \textbackslash{} off}`) {
		t.Errorf("the statement is:\n%s", tex)
	}
}
