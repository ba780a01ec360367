// Package files reads users' files with errors that name them, and writes files
// whole or not at all.
package files

import (
	"io"
	"os"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/term"
)

// Exists reports whether anything has a path, even a broken link.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// IsPlain reports whether a path is that of an ordinary file, and not of a link or a device.
func IsPlain(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode().IsRegular()
}

// Open opens a file to read.
func Open(path string) (*os.File, error) {
	if IsFolder(path) {
		return nil, fault.New(fault.System, "%s is a folder, not a file", "%s은(는) 파일이 아니라 폴더입니다", term.Safe(path))
	}
	return os.Open(path)
}

// Read returns the start of a file, up to maxBytes.
func Read(path string, maxBytes int64) ([]byte, error) {
	f, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, maxBytes))
}
