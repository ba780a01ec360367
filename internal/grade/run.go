package grade

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/present/gradebook"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

// mostWorkers bounds the memory, of which each program may take a gigabyte.
const mostWorkers = 8

// Options adjust a run.
type Options struct {
	Seed      uint64
	TimeLimit time.Duration // in place of the puzzles', if set
	Confine   bool
	Again     bool // use no mark of an earlier run

	// These are called from Run's goroutine, which alone changes the book.
	Remark func(i18n.Text)
	Judged func(e *gradebook.Entry, isFromBefore bool)
}

// A run judges several solutions at once, each on one core.
type run struct {
	Options
	machine submit.Machine
	store   suite.Store
	columns map[*study.Folder]*column
}

// A column is a puzzle's judge, from when its first solution needs it until its last is done.
type column struct {
	left atomic.Int64
	open func() (opened, error)
}

type opened struct {
	submit.Judge
	digest []byte // of all that a mark depends on besides the solution
}

type outcome struct {
	of           *solution
	mark         *gradebook.Mark
	isFromBefore bool
	err          error
}

// Run judges every solution. Each mark is stored as soon as it is known, and used again by a later run
// if nothing that it depends on has changed. A file that cannot be judged gets the reason. Run itself fails
// only if ctx ends, or if a puzzle cannot be opened.
func (g *Grading) Run(ctx context.Context, options Options) error {
	g.Book.Confinement = toolchain.Task{Confine: options.Confine}.Confinement()
	r := &run{Options: options, store: submit.Store(), columns: map[*study.Folder]*column{}}
	queue := make(chan *solution, len(g.solutions))
	for _, s := range g.solutions {
		if r.columns[s.Puzzle] == nil {
			answers, err := submit.AnswersOf(ctx, s.Puzzle, "")
			if err != nil {
				return err // nothing is built or open yet
			}
			if !answers.Note.IsZero() {
				options.Remark(answers.Note)
			}
			open := func() (opened, error) { return r.open(ctx, s.Puzzle, answers, g.root) }
			r.columns[s.Puzzle] = &column{open: sync.OnceValues(open)}
		}
		r.columns[s.Puzzle].left.Add(1)
		queue <- s
	}
	close(queue)

	outcomes := make(chan outcome)
	for range min(runtime.GOMAXPROCS(0), mostWorkers) {
		go func() {
			for s := range queue {
				outcomes <- r.judge(ctx, s)
			}
		}()
	}
	for range g.solutions {
		o := <-outcomes
		if ctx.Err() != nil { // the rest now end at once
			continue
		}
		o.of.entry.Mark = o.mark
		if o.err != nil {
			o.of.entry.Why = fault.Describe(o.err)
		}
		options.Judged(o.of.entry, o.isFromBefore)
	}
	return ctx.Err()
}

func (r *run) open(ctx context.Context, puzzle *study.Folder, answers submit.Answers, root string) (opened, error) {
	if err := ctx.Err(); err != nil {
		return opened{}, err
	}
	j, err := submit.OpenWith(ctx, puzzle, answers, r.Seed)
	if err != nil {
		return opened{}, err
	}
	j.Task.Confine = r.Confine
	j.Task.Private = append(j.Task.Private, root)
	tests, _, err := j.Wait(ctx)
	if err != nil {
		j.Close()
		return opened{}, err
	}
	return opened{j, r.digestOf(j, tests)}, nil
}

func (r *run) judge(ctx context.Context, s *solution) outcome {
	c := r.columns[s.Puzzle]
	j, err := c.open()
	if err != nil {
		return outcome{of: s, err: err}
	}
	defer func() {
		if c.left.Add(-1) == 0 {
			j.Close()
			c.open = nil // a suite may be tens of megabytes, and an archive has a hundred
		}
	}()
	if err := ctx.Err(); err != nil {
		return outcome{of: s, err: err}
	}

	key := s.key(j.digest)
	if mark := r.load(key); mark != nil {
		return outcome{of: s, mark: mark, isFromBefore: true}
	}
	dir, err := s.writeHelpers()
	if err != nil {
		return outcome{of: s, err: err}
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, path.Base(s.Path))
	score, err := j.Score(ctx, &r.machine, file, s.Content, judge.Options{TimeLimit: r.TimeLimit})
	if err != nil || ctx.Err() != nil { // Ctrl-C may have reached the program first
		return outcome{of: s, err: err}
	}
	mark := gradebook.MarkOf(score, j.Puzzle)
	r.save(key, mark)
	return outcome{of: s, mark: mark}
}
