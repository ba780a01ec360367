//go:build !windows

package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestTheOpenerIsOutOfReachOfCtrlC(t *testing.T) {
	dir := t.TempDir()
	pipe := filepath.Join(dir, "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Skip("no named pipe can be made here:", err)
	}
	// The opener tells its process ID, and lives until a second pipe is opened.
	for _, name := range []string{"xdg-open", "open"} {
		os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\necho $$ >\"$1\"\n: >\"$1.end\"\n"), 0o700)
	}
	syscall.Mkfifo(pipe+".end", 0o600)
	t.Setenv("PATH", dir)
	group := make(chan int, 1)
	go func() {
		var pid int
		told, _ := os.ReadFile(pipe)
		fmt.Sscan(string(told), &pid)
		id, _ := syscall.Getpgid(pid)
		group <- id
		os.ReadFile(pipe + ".end")
	}()
	if err := openURL(pipe); err != nil {
		t.Fatal(err)
	}
	if got := <-group; got <= 0 || got == syscall.Getpgrp() {
		t.Errorf("the opener is in process group %d, and hop in %d", got, syscall.Getpgrp())
	}
}
