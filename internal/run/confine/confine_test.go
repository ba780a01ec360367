//go:build linux || darwin

package confine

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/testkit/needs"
)

func TestTheSelfTestClaimsOnlyWhatHolds(t *testing.T) {
	nothing := runner.Confinement{Asked: true}
	if got := selfTest(func(_ *Rules, argv []string) []string { return argv }); got != nothing {
		t.Errorf("with no confinement, got %+v", got)
	}
	if got := selfTest(func(*Rules, []string) []string { return []string{"/bin/sh", "-c", "exit 1"} }); got != nothing {
		t.Errorf("with a broken launcher, got %+v", got)
	}
	if !Held().IsWhole() {
		needs.Missing(t, "this system cannot confine: "+runtime.GOOS)
	}
	allReadable := func(r *Rules, argv []string) []string {
		r.Readable = append(r.Readable, filepath.Dir(r.Folder))
		return r.wrap(argv)
	}
	if got := selfTest(allReadable); got != (runner.Confinement{Asked: true, Writing: true, Network: true}) {
		t.Errorf("with reading allowed, got %+v", got)
	}
}

// tree makes empty files under a new folder, and returns its real path.
func tree(t *testing.T, names ...string) string {
	root, _ := filepath.EvalSymlinks(t.TempDir())
	for _, name := range names {
		path := filepath.Join(root, name)
		os.MkdirAll(filepath.Dir(path), 0o700)
		if err := os.WriteFile(path, nil, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// under returns those of some paths that are inside a folder, relative to it.
func under(root string, paths []string) (inside []string) {
	for _, path := range paths {
		if rest, ok := strings.CutPrefix(path, root); ok {
			inside = append(inside, rest)
		}
	}
	slices.Sort(inside)
	return inside
}

func TestWhatIsPrivateIsCutOutOfATool(t *testing.T) {
	root := tree(t, "bin/tool", "work/notes", "work/class/kim.py", "work/class/venv/python")
	os.Symlink("work/class", filepath.Join(root, "shortcut"))
	got := under(root, Readable([]string{root, root + "/work/class/venv"}, []string{root + "/shortcut"}))
	if want := []string{"/bin", "/work/class/venv", "/work/notes"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAToolInTheHomeOpensOnlyItsOwnFolders(t *testing.T) {
	home := tree(t, "bin/a", "diary", ".local/bin/b", ".local/share/keys", ".cargo/bin/c", ".cargo/credentials.toml",
		"conda/bin/d", "conda/lib/e")
	t.Setenv("HOME", home)
	for tool, want := range map[string]string{
		"/bin/a": "/bin", "/.local/bin/b": "/.local/bin", "/.cargo/bin/c": "/.cargo/bin", "/conda/bin/d": "/conda",
	} {
		if got := under(home, Readable(Installation(home+tool), nil)); !slices.Equal(got, []string{want, tool}) {
			t.Errorf("%s: got %q", tool, got)
		}
	}
}

func TestOnlyTheVariablesOfToolchainsAreKept(t *testing.T) {
	t.Setenv("COURSE_TOKEN", "secret")
	got := (&Rules{Folder: "/own"}).Environment()
	if slices.Contains(got, "COURSE_TOKEN=secret") || !slices.Contains(got, "HOME=/own") ||
		!slices.Contains(got, "PATH="+os.Getenv("PATH")) {
		t.Errorf("got %q", got)
	}
}
