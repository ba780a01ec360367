package process

import (
	"io"
	"os"
	"time"
)

// A capture keeps the head and the tail of what comes through a pipe. It owns
// the pipe, since exec's own would make Wait wait for every child that holds it.
type capture struct {
	head, tail int
	flooded    chan struct{} // if set, closed when the head is full

	reader, writer *os.File
	done           chan struct{}
	first, last    []byte
	skipped        int
}

func (c *capture) open() (err error) {
	c.reader, c.writer, err = os.Pipe()
	return err
}

// begin starts reading, once the program has its end of the pipe.
func (c *capture) begin() {
	c.writer.Close()
	c.done = make(chan struct{})
	go func() {
		defer close(c.done)
		_, _ = io.Copy(c, c.reader) // it ends in an error if close cuts it short
	}()
}

func (c *capture) Write(p []byte) (int, error) {
	room := min(c.head-len(c.first), len(p))
	c.first, c.last = append(c.first, p[:room]...), append(c.last, p[room:]...)
	if excess := len(c.last) - c.tail; excess > 0 {
		if c.skipped == 0 && c.flooded != nil {
			close(c.flooded)
		}
		c.last, c.skipped = append(c.last[:0], c.last[excess:]...), c.skipped+excess
	}
	return len(p), nil
}

func (c *capture) drained(within time.Duration) bool {
	select {
	case <-c.done:
		return true
	case <-time.After(within):
		return false
	}
}

// close returns what was kept. It may be called again.
func (c *capture) close() string {
	c.writer.Close()
	c.reader.Close()
	if c.done != nil {
		<-c.done
	}
	if c.skipped > 0 && c.tail > 0 {
		return string(c.first) + "\n...\n" + string(c.last)
	}
	return string(c.first) + string(c.last)
}
