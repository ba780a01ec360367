package toolchain

import (
	"github.com/hopline/hopline/internal/base/signature"
	"github.com/hopline/hopline/internal/run/confine"
	"github.com/hopline/hopline/internal/run/runner"
)

// A Task is all that building and running need to know about the problem.
type Task struct {
	Limits   runner.Limits        // before the language's allowance
	Function *signature.Signature // nil if a solution can only be a whole program

	// Confine keeps the build and every run from other people's files and from the network, as far as
	// the system can. The program's Traits say which protections hold.
	Confine bool
	// Private names folders that a confined program must not read, even if they are inside the system's or
	// a toolchain's. The user's home, the temporary folder and the source's folder need not be named.
	Private []string
}

// Confinement returns the protections that the task's programs get on this machine.
func (t Task) Confinement() runner.Confinement {
	if !t.Confine {
		return runner.Confinement{}
	}
	return confine.Held()
}
