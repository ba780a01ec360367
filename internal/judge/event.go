package judge

import "github.com/hopline/hopline/internal/judge/suite"

// An Event is something that the judge has just learnt or begun.
type Event struct {
	Kind     EventKind
	Activity Activity
	Runs     int      // of the program, so far
	Tests    int      // for Passed
	Failure  *Failure // for Failed and Smaller
}

// An EventKind is named as `hop judge --events` prints it.
type EventKind string

// The kinds of event. Failed comes at most once, and Smaller only after it.
const (
	Progress EventKind = "progress"
	Passed   EventKind = "passed"  // the whole suite; the search then goes on
	Failed   EventKind = "verdict" // a failure is confirmed
	Smaller  EventKind = "smaller" // and so is a smaller one, with the same verdict
)

// An Activity is what the judge is doing: one of these, or trying the inputs of a suite.Group.
type Activity string

// The activities.
const (
	Building   Activity = "building"
	Choosing   Activity = "choosing"
	Rerunning  Activity = "rerunning" // a slow input, with no other run beside it
	Shrinking  Activity = "shrinking"
	Diagnosing Activity = "diagnosing"
	Sanitizing Activity = "sanitizing"
)

// Trying returns the activity of trying a group's inputs.
func Trying(group suite.Group) Activity { return Activity(group) }

func (s *session) emit(e Event) {
	e.Activity = s.activity
	e.Runs = s.runs
	if s.options.Emit != nil {
		s.options.Emit(e)
	}
}

// begin starts an activity, and returns how to go back to the one before.
func (s *session) begin(activity Activity) (end func()) {
	before := s.activity
	s.activity = activity
	s.emit(Event{Kind: Progress})
	return func() { s.activity = before }
}

// announce makes a confirmed failure the result, so that it is kept whatever happens next.
func (s *session) announce(t *trial) {
	kind := Smaller
	if s.result.Failure == nil {
		kind = Failed
	}
	s.result.Verdict = t.verdict
	s.result.Failure = s.failureOf(t)
	announced := *s.result.Failure
	s.emit(Event{Kind: kind, Failure: &announced})
}

func (s *session) failureOf(t *trial) *Failure {
	f := &Failure{
		Verdict:  t.verdict,
		Input:    t.Input,
		Expected: t.Output,
		Outcome:  t.outcome,
		Wrong:    t.wrong,
		Limits:   s.traits.Limits,
	}
	if s.Puzzle.Function != nil && t.parsed != nil {
		f.Arguments = t.parsed.Arguments()
	}
	return f
}
