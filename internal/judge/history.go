package judge

import (
	"hash/maphash"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge/testgen"
)

// maxObserved is the bytes of input and output kept as evidence for a hint.
const maxObserved = 16 << 20

// history is what a session's runs have shown.
type history struct {
	verdicts map[key]Verdict
	runs     int
	fastest  time.Duration
	slowest  time.Duration // of the runs that passed

	observed []observation
	bytes    int

	skips     int // inputs with no right answer
	firstSkip error
}

// A key stands for an input, which may be megabytes.
type key uint64

var keySeed = maphash.MakeSeed()

func keyOf(in *testgen.Input) key { return key(maphash.String(keySeed, in.Text)) }

// An observation is a run that ended normally.
type observation struct {
	input            *testgen.Input
	output, expected string
	passed           bool
}

func newHistory() history { return history{verdicts: map[key]Verdict{}} }

func (h *history) tried(k key) bool { return h.verdicts[k] != "" }

func (h *history) record(t *trial) {
	switch {
	case t.err != nil:
		return
	case t.unsolved != nil:
		if h.skips++; h.firstSkip == nil {
			h.firstSkip = t.unsolved
		}
		return
	}
	if h.runs++; h.runs == 1 || t.Elapsed < h.fastest {
		h.fastest = t.Elapsed
	}
	h.verdicts[keyOf(t.Input)] = t.verdict
	if t.verdict == Accepted {
		h.slowest = max(h.slowest, t.Elapsed)
	}
	size := len(t.Input.Text) + len(t.Stdout)
	if (t.verdict == Accepted || t.verdict == WrongAnswer) && (h.bytes+size <= maxObserved || size < 1000 || h.observed == nil) {
		h.observed, h.bytes = append(h.observed, observation{t.Input, t.Stdout, t.Expected, t.verdict == Accepted}), h.bytes+size
	}
}

func (h *history) skipNote() []i18n.Text {
	if h.skips == 0 {
		return nil
	}
	firstLine, _, _ := strings.Cut(h.firstSkip.Error(), "\n")
	return []i18n.Text{i18n.Both("left out for want of a right answer: %s; the first because: %s",
		"정답을 구하지 못해 제외한 입력이 %s개 있습니다. 첫 번째 이유: %s", term.Grouped(h.skips), firstLine)}
}
