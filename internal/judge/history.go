package judge

import (
	"cmp"
	"hash/maphash"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/inputs/generate"
)

// maxObserved is the bytes of input and output kept as evidence for a hint.
const maxObserved = 16 << 20

// history is what a session's runs have shown.
type history struct {
	verdicts   map[key]Verdict
	runs       int
	passes     int
	spent      time.Duration // by the clock, over all runs
	slowest    time.Duration // of the runs that passed
	shortLimit time.Duration // for a tiny input

	observed []observation
	bytes    int

	skips     int // inputs with no right answer
	firstSkip error
}

// A key stands for an input, which may be megabytes.
type key uint64

var keySeed = maphash.MakeSeed()

func keyOf(in *generate.Input) key { return key(maphash.String(keySeed, in.Text)) }

// An observation is a run that ended normally.
type observation struct {
	input            *generate.Input
	output, expected string
	cost             int64 // the greatest of its cases
	passed           bool
}

func newHistory() history { return history{verdicts: map[key]Verdict{}} }

// isNew reports whether an input has not been tried, or else got the given verdict.
func (h *history) isNew(in *generate.Input, retry Verdict) bool {
	verdict := h.verdicts[keyOf(in)]
	return verdict == "" || verdict == retry
}

func (h *history) record(t *trial) {
	if t.err != nil {
		limit.Abort(t.err)
	}
	if t.unsolved != nil {
		h.skips++
		h.firstSkip = cmp.Or(h.firstSkip, t.unsolved)
		return
	}
	h.runs++
	h.spent += t.outcome.Wall
	if h.verdicts[keyOf(t.Input)] != "" { // the later run is the surer one
		h.observed = slices.DeleteFunc(h.observed, func(o observation) bool { return o.input.Text == t.Input.Text })
	}
	h.verdicts[keyOf(t.Input)] = t.verdict
	if t.verdict == Accepted {
		h.passes++
		h.slowest = max(h.slowest, t.outcome.CPU)
	}
	size := len(t.Input.Text) + len(t.outcome.Stdout)
	hasRoom := h.bytes+size <= maxObserved || size < smallInput || h.observed == nil
	if (t.verdict == Accepted || t.verdict == WrongAnswer) && hasRoom {
		o := observation{input: t.Input, output: t.outcome.Stdout, expected: t.Expected, passed: t.verdict == Accepted}
		for _, c := range t.Cases {
			o.cost = max(o.cost, int64(c.Result.Cost))
		}
		h.observed, h.bytes = append(h.observed, o), h.bytes+size
	}
}
