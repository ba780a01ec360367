//go:build linux || darwin

package process

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"syscall"

	"github.com/hopline/hopline/internal/run/self"
)

// reaper ends our programs if we are killed with no chance to. It reads the number of each process group as
// it starts, and that number negated once it has been ended. Its input ends when we do.
const reaper self.Role = "(hop-reap)"

func init() { reaper.Play(reap) }

// toReaper starts the reaper at the first run. If it cannot start, runs go on without one.
var toReaper = sync.OnceValue(func() io.Writer {
	argv := reaper.Argv(markPrefix())
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = "/"
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // out of reach of what is sent to our group
	pipe, err := cmd.StdinPipe()
	if err != nil || cmd.Start() != nil {
		return io.Discard
	}
	return pipe
})

func tellReaper(number int) { fmt.Fprintln(toReaper(), number) }

// reap is given how the marks of its parent's programs begin.
func reap(args []string) error {
	running := map[int]bool{}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		if id, _ := strconv.Atoi(lines.Text()); id > 1 {
			running[id] = true
		} else {
			delete(running, -id)
		}
	}
	for id := range running {
		(&group{id: id}).kill()
		endMarked(args[0], id)
	}
	// The parent may have been killed before it could report its latest program, which is younger than we are.
	endMarked(args[0], os.Getpid())
	return nil
}
