package cli

import (
	"io"
	"time"
)

// pasteGap is longer than any pause between the lines of one paste.
const pasteGap = 100 * time.Millisecond

// A keyboard reads a terminal, so that an answer needs no Ctrl-D, and the rest
// of a paste is not left for the shell to run.
type keyboard struct {
	lines   chan []byte
	line    []byte
	hurried bool
}

func newKeyboard(terminal io.Reader) *keyboard {
	k := &keyboard{lines: make(chan []byte)}
	go func() {
		defer close(k.lines)
		for {
			line := make([]byte, 4096)
			n, err := terminal.Read(line)
			if n > 0 {
				k.lines <- line[:n]
			}
			if err != nil {
				return
			}
		}
	}()
	return k
}

// hurry makes the next pause the end of the input.
func (k *keyboard) hurry() { k.hurried = true }

func (k *keyboard) Read(p []byte) (int, error) {
	for len(k.line) == 0 {
		var paused <-chan time.Time
		if k.hurried {
			paused = time.After(pasteGap)
		}
		open := false
		select {
		case k.line, open = <-k.lines:
		case <-paused:
		}
		if !open {
			return 0, io.EOF
		}
	}
	n := copy(p, k.line)
	k.line = k.line[n:]
	return n, nil
}

func (k *keyboard) drain() {
	k.hurry()
	_, _ = io.Copy(io.Discard, k) // Read has no other error than the end
}
