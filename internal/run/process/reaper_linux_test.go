package process

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestAChildDoesNotOutliveAKilledJudge(t *testing.T) {
	killTheJudge(t, func() {})
}

// The judge can be killed when it has started a program, and not yet told the reaper so.
func TestAChildDoesNotOutliveAJudgeThatHadNoTimeToReportIt(t *testing.T) {
	var reaperInput io.Writer
	defer runtime.KeepAlive(&reaperInput) // or the collector would close it
	killTheJudge(t, func() {
		reaperInput = toReaper()
		toReaper = func() io.Writer { return io.Discard }
	})
}

// killTheJudge starts the test again as the judge, which calls prepare and runs a program that leaves a child.
// That child holds a pipe open, and so the end of the pipe shows that it has gone.
func killTheJudge(t *testing.T, prepare func()) {
	if pipe := os.Getenv("HOP_TEST_PIPE"); pipe != "" {
		const script = `exec >"$0"; sleep 600 & echo $!; wait`
		prepare()
		Run(context.Background(), Spec{Argv: []string{"/bin/sh", "-c", script, pipe}, Time: time.Hour})
		return
	}
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	judge := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	judge.Env = append(os.Environ(), "HOP_TEST_PIPE="+path)
	if err := judge.Start(); err != nil {
		t.Fatal(err)
	}
	pipe, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer pipe.Close()
	line := make([]byte, 32)
	n, _ := pipe.Read(line)
	judge.Process.Kill()
	judge.Wait()

	pipe.SetReadDeadline(time.Now().Add(30 * time.Second))
	if _, err := io.ReadAll(pipe); err != nil {
		t.Errorf("the child is still there: %v", err)
		if child, _ := strconv.Atoi(strings.TrimSpace(string(line[:n]))); child > 1 {
			syscall.Kill(child, syscall.SIGKILL)
		}
	}
}
