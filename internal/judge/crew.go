package judge

import (
	"context"
	"sync"
)

// A crew runs tasks in order, a few at a time. It can be paused, which stops the runs in
// progress; they start again when it resumes. Its methods belong to one goroutine.
type crew struct {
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

func newCrew(ctx context.Context, workers int) *crew {
	c := &crew{parent: ctx, workers: workers}
	c.resume()
	return c
}

func (c *crew) start(work func(context.Context) *trial) *task {
	t := &task{work: work, done: make(chan struct{})}
	c.tasks = append(c.tasks[max(len(c.tasks)-lookahead, 0):], t)
	c.queue <- t
	return t
}

func (t *task) wait() *trial {
	<-t.done
	return t.result
}

func (c *crew) resume() {
	if c.cancel != nil {
		return
	}
	ctx, cancel := context.WithCancel(c.parent)
	queue := make(chan *task, 2*lookahead)
	c.queue, c.cancel = queue, cancel
	for _, t := range c.tasks {
		if t.result == nil {
			queue <- t
		}
	}
	for range min(c.workers, lookahead) {
		c.working.Go(func() {
			for t := range queue {
				c.attempt(ctx, t)
			}
		})
	}
}

func (c *crew) attempt(ctx context.Context, t *task) {
	isPaused := func() bool { return ctx.Err() != nil && c.parent.Err() == nil }
	if isPaused() {
		return
	}
	if result := t.work(ctx); result.err == nil || !isPaused() {
		t.result = result
		close(t.done)
	}
}

// pause returns once nothing is running.
func (c *crew) pause() {
	if c.cancel == nil {
		return
	}
	c.cancel()
	close(c.queue)
	c.working.Wait()
	c.cancel = nil
}

func (c *crew) dismiss() { c.pause() }
