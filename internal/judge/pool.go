package judge

import (
	"context"
	"sync"
)

// A pool of workers runs tasks in order, a few at a time. It can be paused, which stops the runs in
// progress; they start again when it resumes. Its methods belong to one goroutine.
type pool struct {
	parent  context.Context
	workers int

	tasks   []*task // those that may not have ended
	queue   chan *task
	cancel  context.CancelFunc // nil while paused
	working sync.WaitGroup
}

type task struct {
	work   func(context.Context) *trial
	result *trial
	done   chan struct{}
}

func newPool(ctx context.Context, workers int) *pool {
	p := &pool{parent: ctx, workers: workers}
	p.resume()
	return p
}

func (p *pool) start(work func(context.Context) *trial) *task {
	t := &task{work: work, done: make(chan struct{})}
	p.tasks = append(p.tasks[max(len(p.tasks)-lookahead, 0):], t)
	p.queue <- t
	return t
}

func (t *task) wait() *trial {
	<-t.done
	return t.result
}

func (p *pool) resume() {
	if p.cancel != nil {
		return
	}
	ctx, cancel := context.WithCancel(p.parent)
	queue := make(chan *task, 2*lookahead)
	p.queue = queue
	p.cancel = cancel
	for _, t := range p.tasks {
		if t.result == nil {
			queue <- t
		}
	}
	for range min(p.workers, lookahead) {
		p.working.Go(func() {
			for t := range queue {
				p.attempt(ctx, t)
			}
		})
	}
}

func (p *pool) attempt(ctx context.Context, t *task) {
	isPaused := func() bool { return ctx.Err() != nil && p.parent.Err() == nil }
	if isPaused() {
		return
	}
	if result := t.work(ctx); result.err == nil || !isPaused() {
		t.result = result
		close(t.done)
	}
}

// pause returns once nothing is running.
func (p *pool) pause() {
	if p.cancel == nil {
		return
	}
	p.cancel()
	close(p.queue)
	p.working.Wait()
	p.cancel = nil
}
