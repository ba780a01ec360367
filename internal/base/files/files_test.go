package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestFilesAreWrittenWholeOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	page := filepath.Join(dir, "해설.html")
	for _, content := range []string{"old", "new"} {
		if err := Replace(page, []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	if err := Create(page, nil); !errors.Is(err, fs.ErrExist) {
		t.Errorf("creating over a file: %v", err)
	}

	// The second file cannot be made, so the first and its new folder must go again.
	err := CreateAll(filepath.Join(dir, "tests"), func(yield func(string, []byte) bool) {
		_ = yield("a.in", nil) && yield(filepath.Join("missing", "b.in"), nil)
	})
	entries, _ := os.ReadDir(dir)
	content, _ := Read(page, 99)
	if err == nil || len(entries) != 1 || string(content) != "new" {
		t.Errorf("got %v, and the folder holds %v with %q", err, entries, content)
	}
	if CanWriteIn(filepath.Join(page, "under")) == nil || CanWriteIn(filepath.Join(dir, "a", "b")) != nil {
		t.Error("a folder under a file can be written, or a new one cannot")
	}
}

func TestCreateUnusedNumbersOnlyNewContent(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wrong.txt")
	for _, c := range []struct{ content, name string }{
		{"ab", "wrong.txt"},
		{"a", "wrong-2.txt"},
		{"ab", "wrong.txt"},
		{"c", "wrong-3.txt"},
	} {
		got, err := CreateUnused(path, []byte(c.content))
		if err != nil || filepath.Base(got) != c.name {
			t.Errorf("%q went to %s (%v), want %s", c.content, got, err, c.name)
		}
	}
}
