package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/term"
)

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func openFile(path string) (*os.File, error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such file", term.Safe(path))
	} else if err != nil {
		return nil, err
	}
	if info, err := f.Stat(); err == nil && info.IsDir() {
		f.Close()
		return nil, fmt.Errorf("%s is a folder, not a file", term.Safe(path))
	}
	return f, nil
}

// readFile returns at most the first most bytes of a file.
func readFile(path string, most int64) ([]byte, error) {
	f, err := openFile(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, most))
}

// create writes a file that does not exist yet.
func create(path, content string) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.WriteString(content)
	return errors.Join(err, f.Close())
}

// saveUnused writes content to STEM.txt, or STEM-2.txt and so on if another
// file has that name.
func saveUnused(stem, content string) (string, error) {
	for n, path := 2, stem+".txt"; ; n, path = n+1, fmt.Sprintf("%s-%d.txt", stem, n) {
		if err := create(path, content); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() {
			if old, _ := readFile(path, int64(len(content))+1); string(old) == content {
				return path, nil
			}
		}
	}
}

// shellWord quotes a path so that a pasted command takes it as one word.
func shellWord(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	windows := runtime.GOOS == "windows"
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_./:", r) || windows && r == '\\'
	}
	switch {
	case strings.TrimFunc(path, plain) == "":
		return path
	case windows && !strings.ContainsAny(path, "$`%!"):
		return `"` + path + `"`
	case windows: // for PowerShell
		return "'" + strings.ReplaceAll(path, "'", "''") + "'"
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
