package process

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/hopline/hopline/internal/run/runner"
)

// A Server is a program that stays up, and answers each byte that it is sent with one.
// It belongs to one goroutine at a time.
type Server struct {
	*child
	spec              Spec
	requests, replies *os.File
}

// Serve starts a server. Its standard error is dropped.
func Serve(spec Spec) (*Server, error) {
	stdin, requests, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdin.Close()
	replies, stdout, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, requests.Close())
	}
	defer stdout.Close()
	spec.Stdin = stdin
	c, err := launch(spec, stdout, nil)
	if err != nil {
		return nil, errors.Join(err, requests.Close(), replies.Close())
	}
	return &Server{c, spec, requests, replies}, nil
}

// Ask returns the server's reply. If that is 0, it passed a limit or ended, and is of no more use.
func (s *Server) Ask(ctx context.Context, patience time.Duration) (reply byte, outcome runner.Outcome) {
	began, answered := time.Now(), make(chan struct{})
	var buffer [1]byte
	go func() {
		defer close(answered)
		if _, err := s.requests.Write([]byte{'\n'}); err == nil {
			_, _ = s.replies.Read(buffer[:]) // on failure the reply stays 0
		}
	}()
	spec := s.spec
	spec.Time = patience
	outcome = s.watch(ctx, spec, answered, true)
	outcome.Wall = time.Since(began)
	select {
	case <-answered:
		return buffer[0], outcome
	default:
		return 0, outcome
	}
}

// Close ends the server.
func (s *Server) Close() {
	s.end()
	s.group.release()
	s.requests.Close()
	s.replies.Close()
}
