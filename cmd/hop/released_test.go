package main

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The tests in this file hold what a release promised. Add to them, and never
// change what they expect.

// hop runs the command, and returns its standard output and exit status.
func hop(t *testing.T, dir, stdin string, args ...string) (string, int) {
	t.Helper()
	var stdout bytes.Buffer
	cmd := exec.Command("hop", args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout = dir, strings.NewReader(stdin), &stdout
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return stdout.String(), cmd.ProcessState.ExitCode()
}

func TestReleasedFilesKeepTheirAnswers(t *testing.T) {
	t.Parallel()
	for _, corpus := range []string{"testdata/released", "testdata/released/format-2"} {
		mustKeepAnswers(t, corpus)
	}
}

func mustKeepAnswers(t *testing.T, corpus string) {
	tried := map[string]bool{}
	for line := range strings.Lines(read(t, corpus+"/answers.jsonl")) {
		var known struct{ File, Input, Output string }
		if err := json.Unmarshal([]byte(line), &known); err != nil {
			t.Fatal(err)
		}
		tried[known.File] = true
		got, status := hop(t, corpus, known.Input, "solve", known.File)
		if got != known.Output || status != 0 {
			t.Errorf("%s: got %q with status %d", line, got, status)
		}
	}
	if files, _ := filepath.Glob(corpus + "/*.hop"); len(files) != len(tried) {
		t.Errorf("%d of %d files have an answer", len(tried), len(files))
	}
}

func TestReleasedCommandsKeepWorking(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "in"), "5 17\n")
	write(t, filepath.Join(dir, "right"), "2\n")
	write(t, filepath.Join(dir, "wrong"), "3\n")
	write(t, filepath.Join(dir, "endless.hop"), "cells 0..1e18\nmove x + 2\nfrom 0\nto 1\n")
	write(t, filepath.Join(dir, "all.hop"), "cells 0..3\nmove x + 2\nfrom 0\nprint costs\nprint reached\n")
	write(t, filepath.Join(dir, "long.hop"),
		"read a[1..300] in 1..2\ncells 1..300\nmove x + a[x]\nfrom 1\nto 300\n")
	const limits = " --timeout 1m --max-memory 1GB"
	const judged = "verdict notes tried seed elapsed_ms time_limit_ms memory_limit_mb"
	for _, c := range []struct {
		command string
		status  int
		fields  string // of the JSON
	}{
		{"--version", 0, ""},
		{"help solve", 0, ""},
		{"completion bash", 0, ""},
		{"completion zsh", 0, ""},
		{"completion fish", 0, ""},
		{"completion powershell", 0, ""},
		{"list --lang ko", 0, ""},
		{"show 1326", 0, ""},
		{"solve 13549 in --strict" + limits, 0, ""},
		{"solve 13549 5 17 --engine descent", 0, ""},
		{"solve 13549 5 17 --engine deque", 0, ""},
		{"solve 13549 5 17 --engine dijkstra", 0, ""},
		{"solve 11060 2 1 0 --engine reach", 0, ""},
		{"solve 11060 2 1 0 --engine skip", 0, ""},
		{"solve 11060 2 1 0 --engine dp", 0, ""},
		{"solve 1326 2 1 1 1 2 --engine sweep", 0, ""},
		{"solve 1326 2 1 1 1 2 --engine bfs", 0, ""},
		{"solve 12851 5 17 --json --route", 0, "status cost engine work output ways start steps move from to count"},
		{"solve all.hop --json", 0, "status cost reached costs"},
		{"solve maze 2 2 11 01 --json --route", 0, "start_point from_point to_point"},
		{"solve 2206 1 3 010 --json --route", 0, "start_state state"},
		{"solve 2667 5 10000 00000 00000 00000 00000 --json", 0, "sizes"},
		{"solve 토마토 1", 2, ""},
		{"list grid 7576", 0, ""},
		{"statement 2206", 0, ""},
		{"statement all.hop -o b.md", 0, ""},
		{"statement all.hop --output b.html --force --lang ko", 0, ""},
		{"serve --port 0 --no-open --help", 0, ""},
		{"judge 1463 absent.py absent.c --json --csv marks.csv --force", 1, "file error"},
		{"solve 13549 5 1000000 --strict", 2, ""},
		{"solve 13549 5 x", 2, ""},
		{"solve nothing 5", 2, ""},
		{"solve --nothing", 2, ""},
		{"solve endless.hop --timeout 1ms", 3, ""},
		{"solve endless.hop --max-memory 1MB", 3, ""},
		{"explain 13549 in --case 1 --engine deque --lang en" + limits, 0, ""},
		{"explain 13549 5 17 -o a.svg", 0, ""},
		{"explain 13549 5 17 --output a.html --force", 0, ""},
		{"check 13549 in right right --lang ko" + limits, 0, ""},
		{"check 13549 in wrong", 1, ""},
		{"check 13549 in right wrong", 2, ""},
		{"tests 1463 suite --seed 2", 0, ""},
		{"judge 1463 --json --seed 2 --budget 1ms --time-limit 1m --lang ko -- hop solve 1463", 0,
			judged + " examples tiny bounds large random"},
		{"judge long.hop --json -- hop solve 13549 0 0", 1,
			judged + " reason input input_file expected output stderr smallest hint explain"},
	} {
		out, status := hop(t, dir, "", strings.Fields(c.command)...)
		if status != c.status {
			t.Errorf("hop %s: status %d, want %d", c.command, status, c.status)
		}
		for field := range strings.FieldsSeq(c.fields) {
			if !strings.Contains(out, `"`+field+`":`) {
				t.Errorf("hop %s: no field %s in %.300s", c.command, field, out)
			}
		}
	}
}
