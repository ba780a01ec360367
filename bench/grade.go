package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/study"
)

// weekPuzzles are a first week of searching.
var weekPuzzles = []string{"maze", "virus", "hide-and-seek-3", "jump-jump", "frog"}

// A wrongProgram is a file of the judge's test data, with the verdict that it must get.
type wrongProgram struct{ file, verdict string }

// wrongPrograms are handed in by every fifth student, in turn.
var wrongPrograms = map[string][]wrongProgram{
	"maze":            {{"maze-diagonals.py", "WA"}, {"maze-negative-index.py", "WA"}},
	"virus":           {{"virus-one-way.py", "WA"}},
	"hide-and-seek-3": {{"seek-never-passes.java", "WA"}, {"seek-marks-on-push.py", "WA"}},
	"jump-jump":       {{"jump-short-array.java", "RE"}, {"jump-longest.py", "WA"}},
	"frog":            {{"frog-stack.py", "WA"}},
}

// gradeTable grades a class's zip file with nothing stored, confined, and then once more. A third of the
// right programs are in each of Python, Java and C++. A fifth of all are wrong, and one more never ends.
func gradeTable(l *lab) {
	header("Class", "First run", "Processor time a submission", "Second run")
	for _, students := range []int{3, 40} {
		name := fmt.Sprintf("%d students, %d puzzles", students, len(weekPuzzles))
		if !l.wants(name) {
			continue
		}
		class, want := l.class(students)
		cache := filepath.Join(l.temporary, fmt.Sprint("cache-", students))
		first, processor := l.grade(class, cache, want)
		second, _ := l.grade(class, cache, want)
		row(name, verdict(first.time <= 5*time.Minute, first.String()),
			sample{time: processor / time.Duration(len(want))}.String(), second.String())
	}
}

// class writes a zip file, and returns the verdict that each file in it must get.
func (l *lab) class(students int) (path string, want map[string]string) {
	const runawayStudent = 21
	want = map[string]string{}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for student := range students {
		for column, puzzle := range weekPuzzles {
			turn := student + column
			var wrong wrongProgram
			switch {
			case puzzle == "frog" && student == runawayStudent-1:
				wrong = wrongProgram{"frog-hangs.cpp", "TLE"}
			case turn%5 == 2:
				wrong = wrongPrograms[puzzle][student/5%len(wrongPrograms[puzzle])]
			}
			extension, source := l.submission(puzzle, study.SolutionLanguages[turn%3], wrong.file)
			name := fmt.Sprintf("student%02d/%s%s", student+1, puzzle, extension)
			member, err := archive.Create(name)
			if err != nil {
				l.fail("%v", err)
			}
			// No two are the same, or one mark would serve for both.
			fmt.Fprint(member, source, strings.Repeat("\n", student))
			want[name] = cmp.Or(wrong.verdict, "AC")
		}
	}
	if err := archive.Close(); err != nil {
		l.fail("%v", err)
	}
	return l.write("class.zip", packed.Bytes()), want
}

// submission returns a wrong program if one is named, or else a model solution.
func (l *lab) submission(puzzle, language, wrong string) (extension, source string) {
	if wrong != "" {
		content, err := os.ReadFile(filepath.Join(solutions, "..", "programs", wrong))
		if err != nil {
			l.fail("%v", err)
		}
		return filepath.Ext(wrong), string(content)
	}
	folder, err := study.BuiltIn(puzzle)
	if err != nil {
		l.fail("%v", err)
	}
	model, err := folder.Solution(language)
	if err != nil {
		l.fail("%v", err)
	}
	return filepath.Ext(model.File), model.Source
}

// grade runs the command, and checks its verdicts. The processor time includes that of all that it started.
func (l *lab) grade(class, cache string, want map[string]string) (wall sample, processor time.Duration) {
	cmd := exec.Command(l.path("hop"), slices.Concat([]string{"grade", class, "--json"}, weekPuzzles)...)
	cmd.Env = append(os.Environ(), "HOP_CACHE="+cache)
	began := time.Now()
	out, err := cmd.Output() // the status is 1, since some are wrong
	if cmd.ProcessState == nil {
		l.fail("%v", err)
	}
	wall.time = time.Since(began)
	got := map[string]string{}
	for line := range bytes.Lines(out) {
		var mark struct {
			File, Verdict string
			Score         int
		}
		err := json.Unmarshal(line, &mark)
		if err != nil || mark.Verdict != want[mark.File] || (mark.Score == 100) != (mark.Verdict == "AC") {
			l.fail("hop grade says %s, and the verdict should be %s", line, want[mark.File])
		}
		got[mark.File] = mark.Verdict
	}
	if !maps.Equal(got, want) {
		l.fail("hop grade judged %d files of %d: %v", len(got), len(want), err)
	}
	return wall, cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}
