// Package submit is the real judge: it joins package judge to the toolchains, the
// clock and the cores. Both front ends go through it.
package submit

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/toolchain"
)

// MaxSource is far more than any judge accepts.
const MaxSource = 16 << 20

// Source builds a source, and judges it.
func Source(
	ctx context.Context,
	tests *suite.Suite,
	path string,
	source []byte,
	options judge.Options,
) (*judge.Report, error) {
	if options.Progress != nil {
		options.Progress(i18n.T("building", "빌드하는 중"), 0)
	}
	program, err := toolchain.Build(ctx, path, source, tests.Puzzle)
	if err != nil {
		return notBuilt(err, options.Seed)
	}
	return run(ctx, tests, program, options)
}

// notBuilt makes a report of a source that does not compile. Any other error stays one.
func notBuilt(err error, seed uint64) (*judge.Report, error) {
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return &judge.Report{Verdict: judge.CompileError, Compiler: failure.Output, Seed: seed}, nil
	}
	return nil, err
}

// Once builds a source, and runs it on one input, which must be legal.
func Once(ctx context.Context, puzzle *syntax.Puzzle, path string, source []byte, input string) (*judge.Report, error) {
	inputs := generate.New(ctx, puzzle, 1)
	in, err := inputs.Parse(input)
	if err != nil {
		return nil, err
	}
	test, err := inputs.Solve(in)
	if err != nil {
		return nil, err
	}
	program, err := toolchain.Build(ctx, path, source, puzzle)
	if err != nil {
		return notBuilt(err, 0)
	}
	defer program.Close()
	return judge.Once(ctx, puzzle, program, test)
}

// File judges the source in a file.
func File(ctx context.Context, tests *suite.Suite, path string, options judge.Options) (*judge.Report, error) {
	source, err := files.Read(path, MaxSource)
	if err != nil {
		return nil, err
	}
	return Source(ctx, tests, path, source, options)
}

// Command judges a command as it is.
func Command(ctx context.Context, tests *suite.Suite, argv []string, options judge.Options) (*judge.Report, error) {
	program, err := toolchain.Command(argv, tests.Puzzle)
	if err != nil {
		return nil, err
	}
	return run(ctx, tests, program, options)
}

func run(
	ctx context.Context,
	tests *suite.Suite,
	program *toolchain.Program,
	options judge.Options,
) (*judge.Report, error) {
	defer program.Close()
	options.Now, options.Workers = time.Now, runtime.GOMAXPROCS(0)
	return judge.Run(ctx, tests, program, options)
}

// extraPerSecond is how many inputs a second of budget buys each file of a class. It is
// about what the slowest language to start gets through.
const extraPerSecond = 30

// Class judges each file on the same inputs. One that cannot be judged does not stop the rest.
func Class(
	ctx context.Context,
	tests *suite.Suite,
	paths []string,
	options judge.Options,
) (entries []judge.Entry, err error) {
	progress := options.Progress
	options.Extra = max(int(options.Budget.Seconds()*extraPerSecond), 1)
	for i, path := range paths {
		options.Progress = func(activity i18n.Text, runs int) {
			if progress != nil {
				progress(
					i18n.T("%s (%d of %d): %s", "%s (%d/%d): %s", term.Safe(path), i+1, len(paths), activity),
					runs,
				)
			}
		}
		report, err := File(ctx, tests, path, options)
		if err := tests.Err(); err != nil {
			return nil, err
		}
		entries = append(entries, judge.Entry{File: path, Report: report, Err: err})
	}
	return entries, ctx.Err()
}

// Sources returns the given files, with each folder replaced by the sources under it.
func Sources(paths []string) (sources []string, err error) {
	for _, root := range paths {
		if !files.IsFolder(root) {
			sources = append(sources, root)
			continue
		}
		before := len(sources)
		_ = filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			isHidden := err == nil && filepath.Clean(path) != filepath.Clean(root) &&
				(strings.HasPrefix(entry.Name(), ".") ||
					slices.Contains([]string{"__MACOSX", "node_modules"}, entry.Name()))
			switch {
			case isHidden && entry.IsDir():
				return fs.SkipDir
			case err != nil,
				!isHidden && !entry.IsDir() && toolchain.IsSource(path): // what cannot be read gets a row too
				sources = append(sources, path)
			}
			return nil
		})
		if len(sources) == before {
			return nil, fault.New(
				fault.Usage,
				"the folder %s has no source files",
				"%s 폴더에 소스 파일이 없습니다",
				term.Safe(root),
			)
		}
	}
	return sources, nil
}
