package web

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/testkit/needs"
)

func TestEachInputGetsItsOwnVerdict(t *testing.T) {
	t.Parallel()
	needs.Program(t, "python3", "python")
	c := serve(t)
	source := "n, k = map(int, input().split())\ndef f():\n    return 2 // n\nf()\nprint(2)\n"
	trials := ask[[]trial](c, "try",
		fields{"puzzle": "13549", "file": "a.py", "text": source, "inputs": []string{"5 17", "5 5", "-4 1", "0 1"}})
	if len(trials) != 4 || trials[0].Report.Verdict != judge.Accepted || trials[1].Report.Verdict != judge.WrongAnswer ||
		!strings.Contains(trials[2].Refusal[i18n.English], "-4") || trials[3].Report.Line != 3 {
		t.Errorf("got %+v", trials)
	}
	for input, says := range map[string]string{"2 2 01 11": "g[1, 1] ==", "2 2 10 01": "promises a route"} {
		c.expect("try", fields{"puzzle": "maze", "file": "a.py", "text": "print(1)", "inputs": []string{input}}, says)
	}
}

func TestTheLineThatAMessageBlames(t *testing.T) {
	for _, test := range []struct {
		source, messages string
		want             int
	}{
		{"a.py", "File \"/t/a.py\", line 9, in <module>\nFile \"a.py\", line 4, in f\nFile \"/lib/heapq.py\", line 70", 4},
		{"a.cpp", "from x.h:3:\na.cpp:2:5: warning: unused\na.cpp:7:1: error: expected\na.cpp:9:1: error:", 7},
		{"my-maze.2.cpp", "my-maze.2.cpp:7:1: error: expected", 7},
		{"a.java", "\tat java.base/java.util.Scanner.next(Scanner.java:1594)\n\tat Main.main(Main.java:6)", 6},
		{"내 풀이.py", `File "내 풀이.py", line 3`, 3},
		{"a.cs", "a.cs(12,5): error CS1002", 12},
		{"a.rs", "error[E0425]: cannot find\n --> a.rs:3:5", 3},
		{"a.js", "at f (/t/a.js:8:3)\nat /t/a.js:20:1", 8},
		{"a.cpp", "Segmentation fault", 0},
	} {
		if got := faultyLine(test.messages, test.source); got != test.want {
			t.Errorf("line %d in %q", got, test.messages)
		}
	}
}

func TestALongFailingInputIsSentWhole(t *testing.T) {
	puzzle, _ := study.BuiltIn("frog")
	input := "10000\n" + strings.Repeat("1000 ", 10000) + "\n1 2\n"
	result := &judge.Result{Verdict: judge.TimeLimit, Failure: &judge.Failure{Verdict: judge.TimeLimit, Input: input}}
	v := verdictOf(&call{Lang: i18n.Korean}, result, puzzle.Puzzle, nil)
	if v.Input != input || !strings.HasSuffix(v.Blocks[0][1], "…") || !strings.Contains(v.Headline, "시간 초과") ||
		!strings.Contains(v.In[i18n.English].Headline, "time limit") {
		t.Errorf("%d of %d bytes, under %q", len(v.Input), len(input), v.Headline)
	}
}

func TestAnInputThatBreaksAPromiseIsAnsweredWithANote(t *testing.T) {
	c := serve(t)
	for input, hasNote := range map[string]bool{"2 2 11 01": false, "2 2 01 11": true, "2 2 10 01": true} {
		got := ask[solved](c, "solve", fields{"puzzle": "maze", "input": input})
		if got.Output == "" || got.Note != "" != hasNote {
			t.Errorf("%s: %q, with the note %q", input, got.Output, got.Note)
		}
	}
}

func TestAUsersReferenceProgramIsRunOnlyWhenAskedFor(t *testing.T) {
	t.Parallel()
	needs.Program(t, "python3", "python")
	c := serve(t)
	c.write("twice.hop", "read n in 1..9\nreference \"twice.py\"\n")
	c.write("twice.py", "print(2 * int(input()))")
	question := fields{"puzzle": "twice.hop", "input": "4"}
	if got := ask[solved](c, "solve", question); got.Output != "" || !strings.Contains(got.Asks, "running twice.py") {
		t.Errorf("unasked: %+v", got)
	}
	c.expect("statement", question, "running twice.py")
	question["consents"] = true
	if got := ask[solved](c, "solve", question); strings.TrimSpace(got.Output) != "8" || got.Lesson != "" {
		t.Errorf("asked: %+v", got)
	}
	got := ask[solved](c, "solve", fields{"puzzle": "5719", "input": "3 3 0 2  0 1 5  1 2 5  0 2 77  0 0"})
	if strings.TrimSpace(got.Output) != "77" || !strings.Contains(got.Picture, ">77<") || got.Lesson != "" {
		t.Errorf("a built-in one: %+v", got)
	}
}
