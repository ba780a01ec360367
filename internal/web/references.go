package web

import (
	"context"
	"sync"

	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

// references keeps the reference program of each built-in puzzle that has been opened. An input is
// answered as it is typed, and a build at each keystroke would take seconds.
type references struct {
	sync.Mutex
	byPuzzle map[string]submit.Answers
}

// answersOf returns a puzzle's source of answers, and the function to call after its use.
func (r *references) answersOf(ctx context.Context, puzzle *study.Folder) (_ submit.Answers, done func(), err error) {
	if !puzzle.IsBuiltIn() { // its program may change at any time
		answers, err := submit.AnswersOf(ctx, puzzle, "")
		return answers, answers.Close, err
	}
	r.Lock()
	defer r.Unlock()
	answers, isKept := r.byPuzzle[puzzle.Name()]
	if !isKept {
		// The build must outlive the request that the next keystroke cancels.
		if answers, err = submit.AnswersOf(context.WithoutCancel(ctx), puzzle, ""); err != nil {
			return answers, nil, err
		}
		r.byPuzzle[puzzle.Name()] = answers
	}
	return answers, func() {}, nil
}

func (r *references) close() {
	r.Lock()
	defer r.Unlock()
	for _, answers := range r.byPuzzle {
		answers.Close()
	}
}
