package submit

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/oracle"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/testkit/needs"
)

const (
	largestOfSome = "read n in 1..50\nread a[1..n] in -9..9\n"
	readsValues   = "#include <stdio.h>\nint main(void) { int n, v, most = START; scanf(\"%d\", &n);\n" +
		"while (n--) { scanf(\"%d\", &v); if (v > most) most = v; } MORE printf(\"%d\\n\", most); return 0; }\n"
)

// largest returns a C program that prints the largest value, with its first guess and a last statement.
func largest(start, more string) string {
	return strings.NewReplacer("START", start, "MORE", more).Replace(readsValues)
}

// ownPuzzle returns a folder with some rules, and a file right.c.
func ownPuzzle(t *testing.T, rules, right string) *study.Folder {
	needs.Program(t, "gcc", "clang")
	dir := t.TempDir()
	for name, text := range map[string]string{"puzzle.hop": rules, "right.c": right} {
		mustWork(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	folder, err := study.Read(dir)
	mustWork(t, err)
	return folder
}

func TestAReferenceJudgesAProblemThatIsNoRoute(t *testing.T) {
	t.Parallel()
	j := open(t, t.Context(), ownPuzzle(t, largestOfSome+`reference "right.c"`, largest("-9", "")))
	if !strings.Contains(j.Answers.Note.String(), "right.c") {
		t.Errorf("the reference is not named: %v", j.Answers.Note)
	}
	result, err := j.Source(t.Context(), "a.c", []byte(largest("0", "")), suiteOnly)
	mustWork(t, err)
	if f := result.Failure; f == nil || f.Input != "1\n-1\n" || f.Expected != "-1\n" || !f.Smallest {
		t.Errorf("got %+v", f)
	}
	result, err = j.Source(t.Context(), "a.c", []byte(largest("-99", "")), suiteOnly)
	if err != nil || result.Verdict != judge.Accepted || result.Inputs() < 30 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestABrokenReferenceIsNeverTheLearnersVerdict(t *testing.T) {
	for says, right := range map[string]string{
		"crashed (exit status 3) on this input:\n    1\n    -1": largest("-9", "if (most == -1) return 3;"),
		"did not end in": largest("-9", "for (volatile int i = 1; i;) {}"),
		"does not build": "int main(",
	} {
		t.Run(says[:7], func(t *testing.T) {
			t.Parallel()
			folder := ownPuzzle(t, "limits 100 ms, 64 MB\n"+largestOfSome, right)
			answers, err := AnswersOf(t.Context(), folder, filepath.Join(folder.Dir, "right.c"))
			mustWork(t, err)
			j, err := OpenWith(t.Context(), folder, answers, DefaultSeed)
			mustWork(t, err)
			defer j.Close()
			result, err := j.Source(t.Context(), "a.c", []byte(largest("-9", "")), suiteOnly)
			if result != nil || fault.KindOf(err) != fault.Puzzle || !strings.Contains(err.Error(), says) {
				t.Errorf("got %+v, %v", result, err)
			}
		})
	}
}

func TestAPuzzleWithNoSourceOfAnswersSaysWhatWouldDo(t *testing.T) {
	for last, says := range map[string]string{
		"": "--against", "reference": "solution.cpp", `reference "gone.py"`: `no file "gone.py"`, `reference "../right.c"`: "../right.c",
	} {
		source := []byte(largestOfSome + last)
		folder, err := study.WithRules(filepath.Join(t.TempDir(), "p.hop"), source)
		if err == nil {
			_, err = Open(t.Context(), folder, DefaultSeed)
		}
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: %v", last, err)
		}
	}
}

func TestTheBuiltInReferencesGiveTheKnownAnswers(t *testing.T) {
	data, err := os.ReadFile("../../testdata/answers.jsonl")
	mustWork(t, err)
	type known struct{ Puzzle, Input, Output string }
	byPuzzle := map[string][]known{}
	for line := range strings.Lines(string(data)) {
		var k known
		mustWork(t, json.Unmarshal([]byte(line), &k))
		byPuzzle[k.Puzzle] = append(byPuzzle[k.Puzzle], k)
	}
	for name, all := range byPuzzle {
		folder := find(t, name)
		if folder.HasRules() {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			programs, err := folder.References()
			mustWork(t, err)
			needs.Program(t, "python3", "python")
			if !*everything { // the last is in Python, which needs no build
				programs = programs[len(programs)-1:]
			}
			for i, program := range programs {
				answers := referenceOf(t.Context(), folder.Puzzle, programs[i:i+1], true)
				defer answers.Close()
				for _, k := range all {
					if got, err := answers.Answer(t.Context(), k.Input); err != nil || !oracle.SameTokens(got.Output, k.Output) {
						t.Errorf("%s on %q: got %q, %v", program.Path, k.Input, got.Output, err)
					}
				}
			}
		})
	}
}
