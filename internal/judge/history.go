package judge

import (
	"errors"
	"hash/maphash"
	"maps"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/judge/oracle"
	"github.com/hopline/hopline/internal/judge/suite"
)

// maxObserved is the bytes of input and output kept as evidence for a hint.
const maxObserved = 16 << 20

// history is what a session's runs have shown.
type history struct {
	tried   map[key]record
	runs    int
	passes  int
	spent   time.Duration // by the clock, over all runs
	slowest time.Duration // of the runs that passed
	skipped suite.Skipped

	observed []observation
	bytes    int // in observed
}

// A key stands for an input, which may be megabytes.
type key uint64

var keySeed = maphash.MakeSeed()

func keyOf(input string) key { return key(maphash.String(keySeed, input)) }

// A record is the latest run of an input.
type record struct {
	verdict Verdict
	cpu     time.Duration
	warm    bool
}

// An observation is a run that ended normally.
type observation struct {
	suite.Test
	printed      string
	passed, warm bool
}

func newHistory() history { return history{tried: map[key]record{}} }

// verdictOn returns the verdict that an input got, or nothing if it has not been tried.
func (h *history) verdictOn(input string) Verdict { return h.tried[keyOf(input)].verdict }

// record adds a trial to the history, or ends the session if the program could not be run.
func (s *session) record(t *trial) {
	switch {
	case t.err != nil:
		s.fail(t.err)
	case errors.Is(t.unchecked, oracle.ErrBroken):
		s.fail(t.unchecked)
	case t.unchecked != nil:
		s.skipped.Add(t.Input, t.unchecked)
	default:
		s.history.add(t)
	}
}

func (h *history) add(t *trial) {
	h.runs++
	h.spent += t.outcome.Wall
	h.remember(t)
}

// remember keeps what a trial showed about its input.
func (h *history) remember(t *trial) {
	if h.verdictOn(t.Input) != "" { // the later run is the surer one
		h.observed = slices.DeleteFunc(h.observed, func(o observation) bool { return o.Input == t.Input })
	}
	h.tried[keyOf(t.Input)] = record{t.verdict, t.outcome.CPU, t.outcome.Warm}
	passed := t.verdict == Accepted
	if passed {
		h.passes++
		h.slowest = max(h.slowest, t.outcome.CPU)
	}
	size := len(t.Input) + len(t.outcome.Stdout)
	hasRoom := h.bytes+size <= maxObserved || size < smallInput || h.observed == nil
	if (passed || t.verdict == WrongAnswer) && hasRoom {
		h.observed = append(h.observed, observation{t.Test, t.outcome.Stdout, passed, t.outcome.Warm})
		h.bytes += size
	}
}

// checkpoint returns how to forget what later runs show. Their number and their time still count.
func (h *history) checkpoint() (forget func()) {
	saved := *h
	saved.tried = maps.Clone(h.tried)
	saved.observed = slices.Clone(h.observed)
	return func() {
		saved.runs = h.runs
		saved.spent = h.spent
		*h = saved
	}
}

func (h *history) forgetWarmPasses() {
	maps.DeleteFunc(h.tried, func(_ key, r record) bool { return r.warm && r.verdict == Accepted })
	h.observed = slices.DeleteFunc(h.observed, func(o observation) bool { return o.warm })
}
