// Package cache keeps files that are slow to make and can always be made again. Nothing
// may depend on it: any fault of the disk is a miss, and no error.
package cache

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// DefaultSize holds the suites of the whole catalogue.
const DefaultSize = 1 << 30

// The cache touches no file but those with its suffix, since HOP_CACHE may name any folder.
const suffix = ".hopcache"

// A Cache is a folder with a limit on its size. Any number of processes may share it.
type Cache struct {
	Dir  string // empty for a cache that keeps nothing
	Size int64
}

// Default returns the cache in HOP_CACHE, or else under the user's cache folder.
func Default() Cache {
	dir := os.Getenv("HOP_CACHE")
	if user, err := os.UserCacheDir(); dir == "" && err == nil {
		dir = filepath.Join(user, "hopline")
	}
	return Cache{dir, DefaultSize}
}

func (c Cache) path(key string) string {
	return filepath.Join(c.Dir, fmt.Sprintf("%x%s", sha256.Sum256([]byte(key)), suffix))
}

// Load gives read what is kept under a key, and reports whether there is any and read took it.
// The file may be damaged, so read has to check it.
func (c Cache) Load(key string, read func(content io.ReaderAt, size int64) error) bool {
	path := c.path(key)
	info, err := os.Stat(path)
	if c.Dir == "" || err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	_ = os.Chtimes(path, time.Time{}, time.Now()) // the least recently used goes first
	return read(file, info.Size()) == nil
}

// Save keeps what write writes under a key, if it can. A reader sees all of it or none.
func (c Cache) Save(key string, write func(io.Writer) error) {
	if c.Dir == "" || os.MkdirAll(c.Dir, 0o700) != nil {
		return
	}
	file, err := os.CreateTemp(c.Dir, "new-*"+suffix)
	if err != nil {
		return
	}
	defer os.Remove(file.Name())
	buffered := bufio.NewWriter(file)
	if cmp.Or(write(buffered), buffered.Flush(), file.Close()) == nil {
		_ = os.Rename(file.Name(), c.path(key))
	}
	c.trim()
}

// trim removes the least recently used files, until the rest fit.
func (c Cache) trim() {
	entries, _ := os.ReadDir(c.Dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && info.Mode().IsRegular() && filepath.Ext(entry.Name()) == suffix {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	kept := int64(0)
	for _, file := range files {
		kept += file.Size()
		if kept > c.Size {
			_ = os.Remove(filepath.Join(c.Dir, file.Name()))
		}
	}
}
