package process

import (
	"os"
	"syscall"
	"time"
)

// dieWithParent ends the program itself if we are killed, even if the reaper is too.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }

// usage adds up the group. Its members are looked for only on every few polls.
func (g *group) usage() (total usage) {
	const tick = 10 * time.Millisecond
	candidates := append([]int{g.id}, g.others...)
	if g.polls%5 == 1 {
		candidates = startedSince(g.id, lastPID())
	}
	g.polls, g.others = g.polls+1, nil
	for _, pid := range candidates {
		now := statOf(pid)
		if now.number(statGroup) != int64(g.id) {
			continue
		}
		if pid != g.id {
			g.others = append(g.others, pid)
		}
		for i := range 4 { // in user and in system mode, its own and that of the children that it waited for
			total.cpu += time.Duration(now.number(statFirstTime+i)) * tick
		}
		total.resident += now.number(statResident) * int64(os.Getpagesize())
		total.runnable = total.runnable || now[statState] == "R"
	}
	return total
}

// watched is what one poll leaves to the next: the members besides the program.
type watched struct{ others []int }
