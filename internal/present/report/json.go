package report

import (
	"encoding/json"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/puzzle/catalog"
)

// The fields in this file are promised to other programs: add to them, and change none.

// An Envelope is the fields that come before those of a report or an event.
type Envelope struct {
	Event string `json:"event,omitzero"`
	File  string `json:"file,omitzero"` // in a class
}

// Done is the event that carries a report.
const Done = "done"

type reportJSON struct {
	Envelope
	Verdict judge.Verdict `json:"verdict"`
	*failureJSON
	Notes         []string         `json:"notes"`
	Tried         map[string]int   `json:"tried"`
	Seed          uint64           `json:"seed"`
	ElapsedMS     int64            `json:"elapsed_ms"`
	Language      string           `json:"language,omitzero"`
	TimeLimitMS   int64            `json:"time_limit_ms,omitzero"`
	MemoryLimitMB int64            `json:"memory_limit_mb,omitzero"`
	Puzzle        string           `json:"puzzle"`
	Starved       bool             `json:"starved,omitzero"`
	Confinement   *ProtectionsJSON `json:"confinement,omitzero"`
}

// runJSON is what a program did with one input.
type runJSON struct {
	Reason    string `json:"reason"`
	Input     string `json:"input"`
	Arguments string `json:"arguments,omitzero"`
	Expected  string `json:"expected"`
	Output    string `json:"output"`
	Stderr    string `json:"stderr"`
}

type failureJSON struct {
	runJSON
	InputFile string `json:"input_file,omitzero"`
	Smallest  bool   `json:"smallest"`
	Hint      string `json:"hint"`
	Explain   string `json:"explain"`
	FirstHint string `json:"first_hint,omitzero"`
}

// JSON shows a report as one object, on one line.
func JSON(r *Report, envelope Envelope) []byte {
	out := reportJSON{
		Envelope:      envelope,
		Verdict:       r.Verdict,
		Notes:         r.Notes,
		Tried:         map[string]int{},
		Seed:          r.Seed,
		ElapsedMS:     r.Elapsed.Milliseconds(),
		Language:      r.Language,
		TimeLimitMS:   r.Limits.Time.Milliseconds(),
		MemoryLimitMB: r.Limits.Memory >> 20,
		Puzzle:        catalog.Name(r.Puzzle),
		Starved:       r.Starved,
		Confinement:   ProtectionsOf(r.Confinement),
	}
	for _, g := range groups {
		out.Tried[g.field] = r.Tried[g.Group]
	}
	switch f := r.Failure; {
	case f != nil:
		out.failureJSON = &failureJSON{runOf(f, r.Lang), r.InputFile, f.Smallest, r.Hint, r.Explain, r.FirstHint}
	case r.Verdict == judge.CompileError:
		out.failureJSON = &failureJSON{runJSON: runJSON{Reason: verdictNames[r.Verdict].In(r.Lang), Stderr: r.Compiler}}
	}
	return jsonLine(out)
}

func runOf(f *judge.Failure, l i18n.Lang) runJSON {
	output := f.Outcome.Stdout
	if f.Verdict == judge.OutputLimit {
		output = output[:min(len(output), shownLines*shownWidth)]
	}
	return runJSON{reason(f).In(l), f.Input, f.Arguments, f.Expected, output, f.Outcome.Stderr}
}

// UnjudgedJSON is JSON for a file that could not be judged.
func UnjudgedJSON(why error, l i18n.Lang, envelope Envelope) []byte {
	return jsonLine(struct {
		Envelope
		Error string `json:"error"`
	}{envelope, fault.Describe(why).In(l)})
}

type eventJSON struct {
	Envelope
	Stage   judge.Activity `json:"stage,omitzero"`
	Runs    int            `json:"runs"`
	Tests   int            `json:"tests,omitzero"`
	Verdict judge.Verdict  `json:"verdict,omitzero"`
	*runJSON
}

// EventJSON shows an event as one object, on one line. file is empty except in a class.
func EventJSON(e judge.Event, l i18n.Lang, file string) []byte {
	out := eventJSON{Envelope: Envelope{string(e.Kind), file}, Runs: e.Runs, Tests: e.Tests}
	if e.Kind == judge.Progress {
		out.Stage = e.Activity
	}
	if e.Failure != nil {
		run := runOf(e.Failure, l)
		out.Verdict = e.Failure.Verdict
		out.runJSON = &run
	}
	return jsonLine(out)
}

func jsonLine(v any) []byte {
	line, _ := json.Marshal(v) // strings and numbers cannot fail
	return append(line, '\n')
}
