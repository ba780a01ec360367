package confine

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/run/self"
)

// prober tries what a confined command must not do, on files and listeners that selfTest has set up.
const prober self.Role = "(hop-probe)"

func init() { prober.Play(probe) }

var held = sync.OnceValue(func() runner.Confinement {
	if !isSupported {
		return runner.Confinement{Asked: true}
	}
	return selfTest((*Rules).wrap)
})

// Held returns the protections that hold on this machine. The first call runs a self-test.
func Held() runner.Confinement { return held() }

// The names in the self-test's folder.
const (
	ownFolder   = "own"
	otherFolder = "other"
	otherFile   = "other/source"
	toolFile    = "tool" // it may be read, and not changed
	unixSocket  = "s"    // short, since a socket's path has about 100 bytes
)

// selfTest claims a protection only if the prober ran, and the system refused it every attempt of that kind.
func selfTest(wrap func(*Rules, []string) []string) runner.Confinement {
	refused := refusals(wrap)
	return runner.Confinement{
		Asked:   true,
		Reading: slices.Contains(refused, "reading"),
		Writing: slices.Contains(refused, "writing"),
		Network: slices.Contains(refused, "network"),
	}
}

// refusals returns the words that the prober prints, or none if anything goes wrong.
func refusals(wrap func(*Rules, []string) []string) []string {
	root, err := os.MkdirTemp("", "hop-")
	if err != nil {
		return nil
	}
	defer os.RemoveAll(root)
	if root, err = filepath.EvalSymlinks(root); err != nil {
		return nil
	}
	in := func(name string) string { return filepath.Join(root, name) }
	err = errors.Join(
		os.Mkdir(in(ownFolder), 0o700),
		os.Mkdir(in(otherFolder), 0o700),
		os.WriteFile(in(otherFile), []byte("text"), 0o600),
		os.WriteFile(in(toolFile), []byte("text"), 0o600),
	)
	if err != nil {
		return nil
	}
	// An attempt counts only if it fails for want of permission, so a missing listener makes no false claim.
	address := ""
	if listener, err := net.Listen("tcp", "127.0.0.1:0"); err == nil {
		defer listener.Close()
		address = listener.Addr().String()
	}
	if listener, err := net.Listen("unix", in(unixSocket)); err == nil {
		defer listener.Close()
	}

	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	rules := &Rules{Folder: in(ownFolder), Readable: Readable([]string{self.Path(), in(toolFile)}, nil)}
	argv := wrap(rules, prober.Argv(address))
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Dir = root
	said, err := cmd.Output()
	if err != nil {
		return nil
	}
	return strings.Fields(string(said))
}

// probe prints the name of each protection that holds. It runs in the self-test's folder, and is
// given the address of its listener.
func probe(args []string) error {
	// Rules that refuse even these would fail every honest program.
	_, err := os.ReadFile(toolFile)
	if err := errors.Join(err, os.WriteFile(ownFolder+"/file", nil, 0o600)); err != nil {
		return err
	}
	open := func(path string, flags int) error {
		_, err := os.OpenFile(path, flags, 0o600)
		return err
	}
	dial := func(network, address string) error {
		_, err := net.DialTimeout(network, address, 10*time.Second)
		return err
	}
	report("reading", open(otherFile, os.O_RDONLY), open(otherFolder, os.O_RDONLY))
	report("writing",
		open(otherFile, os.O_WRONLY),
		open(otherFolder+"/new", os.O_WRONLY|os.O_CREATE),
		open(toolFile, os.O_RDONLY|os.O_TRUNC),
		os.Truncate(otherFile, 0),
		os.Chmod(otherFile, 0o400),
		os.Remove(otherFile),
		os.Symlink("../"+toolFile, ownFolder+"/link"), // hop, which is not confined, would write through it
	)
	report("network", dial("tcp", args[0]), dial("unix", unixSocket))
	return nil
}

func report(protection string, attempts ...error) {
	if !slices.ContainsFunc(attempts, func(err error) bool { return !errors.Is(err, fs.ErrPermission) }) {
		fmt.Println(protection)
	}
}
