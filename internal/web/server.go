// Package web is the practice page: a thin front end over the solver, the lessons
// and the judge. It runs programs, so guard.go keeps everybody but its user out.
//
// The page itself is under static; app.js there says what each of its modules is for.
package web

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/submit"
)

// ErrPort is the cause of the error for a port that cannot be had.
var ErrPort = errors.New("port in use")

// A Server serves the page for one folder.
type Server struct {
	// FollowsBrowser gives a Korean browser a Korean page, until its user chooses. Set it before Serve.
	FollowsBrowser bool

	folder     *folder
	lang       i18n.Lang // until the page chooses one
	listener   net.Listener
	secret     string
	invitation atomic.Pointer[invitation]
	lessons    lessons
	references references

	// Each holds a token for a request that is under way.
	judging, solving chan struct{}
}

// Listen makes the folder if need be, and takes a port on the loopback address. Port 0 is any that is free.
func Listen(dir string, port int, l i18n.Lang) (*Server, error) {
	f, err := openFolder(dir)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(port))
	if err != nil {
		taken := fault.New(fault.System, "port %d is taken, or not allowed; --port 0 picks a free one",
			"%d번 포트는 이미 쓰이고 있거나 쓸 수 없습니다. --port 0을 주면 빈 포트를 고릅니다", port)
		taken.Cause = ErrPort
		return nil, taken
	}
	return &Server{
		folder: f, lang: l, listener: listener, secret: cryptorand.Text(),
		references: references{byPuzzle: map[string]submit.Answers{}},
		judging:    make(chan struct{}, maxJudging), solving: make(chan struct{}, maxSolving),
	}, nil
}

// URL returns the address to open, with its secret.
func (s *Server) URL() string { return s.origin() + "/" + s.secret + "/" }

func (s *Server) origin() string { return "http://" + s.listener.Addr().String() }

// Folder returns the folder's whole path.
func (s *Server) Folder() string { return s.folder.path }

// Serve answers requests until ctx ends, and returns once every program that they started has ended.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{
		Handler:           s.guard(s.routes()),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          log.New(io.Discard, "", 0),
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	err := server.Serve(s.listener)
	if ctx.Err() == nil {
		return err
	}
	for range maxJudging {
		s.judging <- struct{}{}
	}
	for range maxSolving { // an answer may run a reference program
		s.solving <- struct{}{}
	}
	s.references.close()
	return nil
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", serveStatic)
	mux.HandleFunc("GET /lesson/{id}", s.lesson)
	for name, answer := range map[string]func(*call) (any, error){
		"catalogue": s.catalogue, "track": s.track, "overview": s.overview, "statement": s.statement,
		"hints": s.hints, "editorial": s.editorial, "solutions": s.solutions,
		"files": s.files, "open": s.open, "save": s.save,
		"solve": s.solve, "change": s.change, "run": s.run, "try": s.try, "judge": s.judge,
		"inputs": s.inputs, "keep-inputs": s.keepInputs, "submissions": s.submissions, "submission": s.submission,
		"create": s.create, "rename": s.rename, "delete": s.discard, "handout": s.handout, "tests": s.tests,
	} {
		mux.HandleFunc("POST /api/"+name, s.api(answer))
	}
	return mux
}
