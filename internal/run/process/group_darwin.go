package process

import (
	"os/exec"
	"strconv"
	"syscall"
)

// macOS has neither a signal for the parent's death nor a way to search
// environments, so only the process group is ended, by us or by the reaper.
func dieWithParent(*syscall.SysProcAttr) {}
func endMarked(string, int)              {}

// usage asks ps, since the system call needs cgo; and so only on every few polls.
func (g *group) usage() usage {
	g.polls++
	if g.polls%10 == 0 {
		out, _ := exec.Command("/bin/ps", "-o", "rss=,time=,state=", "-g", strconv.Itoa(g.id)).Output()
		g.last = parsePS(string(out))
	}
	return g.last
}

// watched is what one poll leaves to the next.
type watched struct{ last usage }
