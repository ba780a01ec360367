package web

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/present/lesson"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// What one answer on the page may take.
const (
	solveTime   = 20 * time.Second
	solveMemory = 512 << 20
	shownBytes  = 20_000
)

// A solved is the right answer to an input, with its picture.
type solved struct {
	Output  string `json:"output"`
	Picture string `json:"picture"`
	Caption string `json:"caption"`
	Lesson  string `json:"lesson"` // its address
}

// A question is an input of a puzzle, and the case of it to show.
type question struct {
	puzzle *syntax.Puzzle
	input  string
	shown  int // from 0
}

// teach solves an input, and returns its output and its lesson.
func (s *Server) teach(ctx context.Context, q question, l i18n.Lang) (output string, _ *lesson.Lesson, err error) {
	leave, err := enter(ctx, s.solving)
	if err != nil {
		return "", nil, err
	}
	defer leave()
	ctx, cancel := context.WithTimeout(ctx, solveTime)
	defer cancel()

	solver := solve.New(ctx, q.puzzle, solve.Options{Budget: limit.Budget{Memory: solveMemory}})
	scopes, err := solver.Read(strings.NewReader(q.input), input.Options{})
	if err == nil {
		err = solver.Cases(scopes, func(one answer.Solution) { output = shorten(output + string(one.Output)) })
	}
	if err == nil && len(scopes) == 0 {
		err = fault.New(fault.Input, "the input has no cases", "입력에 케이스가 없습니다")
	}
	if err != nil {
		return "", nil, err
	}
	taught, err := lesson.New(ctx, solver, scopes[min(q.shown, len(scopes)-1)], l)
	return output, taught, err
}

func shorten(text string) string {
	if len(text) <= shownBytes {
		return text
	}
	return strings.ToValidUTF8(text[:shownBytes], "") + "…"
}

func (s *Server) answer(c *call, q question) (*solved, error) {
	output, taught, err := s.teach(c.ctx, q, c.Lang)
	if err != nil {
		return nil, err
	}
	picture, caption := taught.Inline()
	return &solved{output, picture, caption, "lesson/" + s.lessons.keep(q) + "?lang=" + string(c.Lang)}, nil
}

func (s *Server) solve(c *call) (any, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, err
	}
	return s.answer(c, question{puzzle: puzzle.Puzzle, input: c.Input})
}

// change returns the input with another value at one cell of its map.
func (s *Server) change(c *call) (any, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, err
	}
	leave, err := enter(c.ctx, s.solving)
	if err != nil {
		return nil, err
	}
	defer leave()
	ctx, cancel := context.WithTimeout(c.ctx, solveTime)
	defer cancel()
	return generate.New(ctx, puzzle.Puzzle, 1).ChangeCell(c.Input, c.Point)
}

// lessons are the latest questions, so that a link can open the lesson of each.
type lessons struct {
	sync.Mutex
	questions map[string]question
	order     []string
	made      int
}

func (ls *lessons) keep(q question) (id string) {
	const most, mostBytes = 200, 4 * maxRequest
	ls.Lock()
	defer ls.Unlock()
	if ls.questions == nil {
		ls.questions = map[string]question{}
	}
	ls.made++
	id = strconv.Itoa(ls.made)
	ls.questions[id], ls.order = q, append(ls.order, id)

	size := 0
	for _, kept := range ls.questions {
		size += len(kept.input) + len(kept.puzzle.Source)
	}
	for len(ls.order) > most || size > mostBytes {
		oldest := ls.questions[ls.order[0]]
		size -= len(oldest.input) + len(oldest.puzzle.Source)
		delete(ls.questions, ls.order[0])
		ls.order = ls.order[1:]
	}
	return id
}

func (s *Server) lesson(w http.ResponseWriter, r *http.Request) {
	l := i18n.English
	if r.URL.Query().Get("lang") == string(i18n.Korean) {
		l = i18n.Korean
	}
	s.lessons.Lock()
	q, ok := s.lessons.questions[r.PathValue("id")]
	s.lessons.Unlock()
	if !ok {
		http.Error(w, l.Say("This lesson is no longer kept. Open it again from the practice page.",
			"이 풀이 과정은 더 이상 남아 있지 않습니다. 연습 페이지에서 다시 여세요."), http.StatusNotFound)
		return
	}
	_, taught, err := s.teach(r.Context(), q, l)
	if err != nil {
		http.Error(w, describe(err, l).Message, http.StatusServiceUnavailable)
		return
	}
	// The lesson has a policy of its own, which allows its script and no request at all.
	w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'")
	w.Header().Set("Content-Type", contentTypes[".html"])
	io.WriteString(w, taught.HTML())
}
