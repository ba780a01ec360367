package process

import (
	"os/exec"
	"strconv"
	"strings"
	"syscall"
)

// macOS has neither a signal for the parent's death nor a way to search
// environments, so only the process group is ended.
func dieWithParent(*syscall.SysProcAttr) {}
func endMarked(string)                   {}

// resident asks ps, since the system call needs cgo; and so only on every few polls.
func (g *group) resident() (total int64) {
	if g.polls++; g.polls%10 != 0 {
		return 0
	}
	out, _ := exec.Command("/bin/ps", "-o", "rss=", "-g", strconv.Itoa(g.id)).Output()
	for field := range strings.FieldsSeq(string(out)) {
		kilobytes, _ := strconv.ParseInt(field, 10, 64)
		total += kilobytes << 10
	}
	return total
}
