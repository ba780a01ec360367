package process

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The test starts itself as the judge, whose program leaves a child. That child holds a pipe open, and so
// the end of the pipe shows that it has gone.
func TestAChildDoesNotOutliveAKilledJudge(t *testing.T) {
	if pipe := os.Getenv("HOP_TEST_PIPE"); pipe != "" {
		const script = `exec >"$0"; sleep 600 & echo $!; wait`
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
