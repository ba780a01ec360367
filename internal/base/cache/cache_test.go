package cache

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func save(c Cache, key, content string) {
	c.Save(key, func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	})
}

func load(c Cache, key string) (content string) {
	c.Load(key, func(r io.ReaderAt, size int64) error {
		bytes, err := io.ReadAll(io.NewSectionReader(r, 0, size))
		content = string(bytes)
		return err
	})
	return content
}

func TestTheLeastRecentlyUsedGoesAndOtherFilesStay(t *testing.T) {
	c := Cache{Dir: t.TempDir(), Size: 10}
	own := filepath.Join(c.Dir, "thesis.txt")
	os.WriteFile(own, []byte("far more than ten bytes"), 0o600)
	for age, key := range []string{"unused", "used"} {
		save(c, key, "1234")
		os.Chtimes(c.path(key), time.Time{}, time.Now().Add(-time.Duration(age+1)*time.Hour))
	}
	load(c, "used")
	save(c, "new", "5678")
	if got := load(c, "unused") + "," + load(c, "used") + "," + load(c, "new"); got != ",1234,5678" {
		t.Errorf("got %q", got)
	}
	if _, err := os.Stat(own); err != nil {
		t.Error(err)
	}
}

func TestAFailedWriteKeepsTheOldFileAndLeavesNothing(t *testing.T) {
	c := Cache{Dir: t.TempDir(), Size: 100}
	save(c, "key", "old")
	c.Save("key", func(w io.Writer) error {
		io.WriteString(w, "half")
		return errors.New("the disk is full")
	})
	if entries, _ := os.ReadDir(c.Dir); load(c, "key") != "old" || len(entries) != 1 {
		t.Errorf("got %q, and %v", load(c, "key"), entries)
	}
}

func TestAFolderThatCannotBeMadeIsAMiss(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	os.WriteFile(file, nil, 0o600)
	for _, c := range []Cache{{}, {Dir: filepath.Join(file, "below"), Size: 100}} {
		save(c, "key", "content")
		if got := load(c, "key"); got != "" {
			t.Errorf("%v: got %q", c, got)
		}
	}
}
