package study

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/catalog"
)

// A Record is the path of a file that names the puzzles solved, one on a line.
type Record string

// RecordIn returns the record of a practice folder.
func RecordIn(dir string) Record { return Record(filepath.Join(dir, ".hopline-solved")) }

// UserRecord returns the record that `hop judge` keeps, wherever it is run. It is empty if the
// user has no folder for settings.
func UserRecord() Record {
	usual := ""
	if dir, err := os.UserConfigDir(); err == nil {
		usual = filepath.Join(dir, "hopline", "solved")
	}
	return Record(cmp.Or(os.Getenv("HOP_SOLVED"), usual))
}

// Names returns the puzzles solved. A record that cannot be read has none.
func (r Record) Names() []string {
	names, _ := r.read()
	return names
}

// read fails unless it has the whole record, since what it returns may be written back.
func (r Record) read() (names []string, err error) {
	const mostBytes = 1 << 20
	if !files.IsPlain(string(r)) {
		return nil, nil
	}
	content, err := files.Read(string(r), mostBytes+1)
	if err != nil {
		return nil, err
	}
	if len(content) > mostBytes {
		return nil, fault.New(fault.System, "%s is too large to be a list of solved puzzles",
			"%s 파일은 푼 퍼즐의 목록이라기에는 너무 큽니다", term.Safe(string(r)))
	}
	for line := range strings.Lines(decode(content)) {
		if name := strings.TrimSpace(line); name != "" {
			names = append(names, name)
		}
	}
	return names, nil
}

// Add notes a puzzle as solved. It leaves alone a record that is a link or a device.
func (r Record) Add(name string) error {
	path := string(r)
	isSpecial := files.Exists(path) && !files.IsPlain(path)
	if path == "" || isSpecial {
		return nil
	}
	names, err := r.read()
	if err != nil || slices.Contains(names, name) {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return r.write(append(names, name))
}

// Rename gives a solved puzzle another name or, for an empty one, forgets it.
func (r Record) Rename(old, name string) error {
	names := r.Names()
	at := slices.Index(names, old)
	if at < 0 {
		return nil
	}
	names[at] = name
	return r.write(slices.DeleteFunc(names, func(n string) bool { return n == "" }))
}

func (r Record) write(names []string) error {
	return files.Replace(string(r), []byte(strings.Join(names, "\n")+"\n"))
}

// Solved returns what the user has solved with `hop judge`, or on the page of a practice folder.
func Solved(dir string) []string {
	names := RecordIn(dir).Names()
	for _, name := range UserRecord().Names() {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Next returns the first unsolved puzzle in study order that comes after a given one, or else
// before it. With no such name, it starts at the beginning.
func Next(after string, solved []string) (catalog.Entry, bool) {
	entries := slices.Collect(catalog.Entries)
	start := 1 + slices.IndexFunc(entries, func(e catalog.Entry) bool { return e.Name == after })
	for _, entry := range slices.Concat(entries[start:], entries[:start]) {
		if entry.Name != after && !slices.Contains(solved, entry.Name) {
			return entry, true
		}
	}
	return catalog.Entry{}, false
}
