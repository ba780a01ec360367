package judge

import (
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/suite"
)

// A Finding is something that the runs have shown, besides the verdict. Each rests on what
// the program printed or used, never on a guess. It is a value of one of the types below.
type Finding any

// These name a mistake.
type (
	// Matches says that every output is what a derived mistake would give.
	Matches struct{ mistake.Mistake }
	// NotCleared says that the cases of the failing input each pass alone.
	NotCleared struct{}
	// WrongWhenLarge says that the answers are right up to one cost, and wrong from a greater one.
	WrongWhenLarge struct{ MostRight, LeastWrong int64 }
	// DeepRecursion says that the runtime reported a stack overflow.
	DeepRecursion struct{}
)

// These are about how a program reads, prints and ends.
type (
	ReadsInputFile struct{}              // it passes only because its input is offered as input.txt
	WritesFile     struct{ Name string } // and prints nothing
	NamesFile      struct{ Name string } // that is not there
	ReadsNothing   struct{}
	PrintsNothing  struct{}
	PrintsTheSame  struct{}
	PrintsExtra    struct{} // such as a prompt
	// BadExitStatus says that the output is right, and the exit status is the only fault.
	BadExitStatus struct{ VoidMain bool }
	// MemoryFault is where a build with sanitizers stops. Test is set if the plain build passed it.
	MemoryFault struct {
		Place string
		Test  *suite.Test
	}
	// ToolchainRemark is what the runner knows of this system or this source.
	ToolchainRemark struct{ i18n.Text }
)

// These are about time.
type (
	// Waits says that the program ran out of time without using the processor.
	Waits struct{}
	// Growth is the processor time on the failing input halved once, twice and so on. It is
	// empty if nothing of that shape could be measured.
	Growth struct {
		Halved  []time.Duration
		Passes  int
		Slowest time.Duration // of those
	}
)

// These are about the judging itself.
type (
	// Skipped is the inputs that were left out for want of a right answer.
	Skipped struct{ suite.Skipped }
	// Starved says that a promise kept the suite small.
	Starved struct {
		Tests   int
		Promise suite.Promise
	}
	ShrinkingStopped struct{} // at its bound
	Interrupted      struct{}
)

func (s *session) note(f Finding) { s.result.Notes = append(s.result.Notes, f) }

func (s *session) noteRemark(remark i18n.Text) {
	if !remark.IsZero() {
		s.note(ToolchainRemark{remark})
	}
}

// noteSkipped adds the session's own to those that the suite left out.
func (s *session) noteSkipped(all suite.Skipped) {
	if all.Count == 0 {
		all = s.skipped
	} else {
		all.Count += s.skipped.Count
	}
	if all.Count > 0 {
		s.note(Skipped{all})
	}
}
