package submit

import (
	"context"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/run/toolchain"
)

// extraPerSecond is how many inputs a second of budget buys each file of a class. It is
// about what the slowest language to start gets through.
const extraPerSecond = 30

// ForClass returns options under which every program gets the same inputs, at any load.
func ForClass(options judge.Options) judge.Options {
	options.Extra = max(int(options.Budget.Seconds()*extraPerSecond), 1)
	return options
}

// A Copy is a source as it was before any program of its class ran, since one that is not confined could change it.
type Copy struct {
	path   string
	source []byte
	err    error // why it could not be read
}

// ReadAll takes a copy of each source.
func ReadAll(paths []string) (copies []Copy) {
	for _, path := range paths {
		source, err := files.Read(path, MaxSource)
		copies = append(copies, Copy{path, source, err})
	}
	return copies
}

// Copy judges a copy of a source.
func (j Judge) Copy(ctx context.Context, c Copy, options judge.Options) (*judge.Result, error) {
	if c.err != nil {
		return nil, c.err
	}
	return j.Source(ctx, c.path, c.source, options)
}

// Sources returns the given files, with each folder replaced by the sources under it.
func Sources(paths []string) (sources []string, err error) {
	for _, path := range paths {
		if !files.IsFolder(path) {
			sources = append(sources, path)
			continue
		}
		found := sourcesUnder(path)
		if found == nil {
			return nil, fault.New(fault.Usage, "the folder %s has no source files", "%s 폴더에 소스 파일이 없습니다", term.Safe(path))
		}
		sources = append(sources, found...)
	}
	return sources, nil
}

func sourcesUnder(root string) (sources []string) {
	// The separator makes the walk follow a root that is a link.
	_ = filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil { // what cannot be read gets a row too
			sources = append(sources, path)
			return nil
		}
		isRoot := filepath.Clean(path) == filepath.Clean(root)
		isIgnored := !isRoot && isClutter(entry.Name())
		switch {
		case isIgnored && entry.IsDir():
			return fs.SkipDir
		case !isIgnored && !entry.IsDir() && toolchain.IsSource(path):
			sources = append(sources, path)
		}
		return nil
	})
	return sources
}

func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "node_modules"
}
