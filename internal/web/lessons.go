package web

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"sync"

	"github.com/hopline/hopline/internal/base/i18n"
)

// lessons are the latest questions, so that a link can open the lesson of each.
type lessons struct {
	sync.Mutex
	questions map[string]question
	order     []string
	made      int
}

// keep returns the address of a question's lesson.
func (ls *lessons) keep(q question, l i18n.Lang) (address string) {
	const most, mostBytes = 2000, 4 * maxRequest
	ls.Lock()
	defer ls.Unlock()
	if ls.questions == nil {
		ls.questions = map[string]question{}
	}
	ls.made++
	id := strconv.Itoa(ls.made)
	ls.questions[id] = q
	ls.order = append(ls.order, id)

	size := 0
	for _, kept := range ls.questions {
		size += kept.size()
	}
	for len(ls.order) > most || size > mostBytes {
		size -= ls.questions[ls.order[0]].size()
		delete(ls.questions, ls.order[0])
		ls.order = ls.order[1:]
	}
	return "lesson/" + id + "?lang=" + string(l)
}

func (q question) size() int { return len(q.input) + len(q.puzzle.Source) }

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
	page, err := solving(r.Context(), s, func(ctx context.Context) (string, error) {
		taught, err := q.teach(ctx, l)
		if err != nil {
			return "", err
		}
		return taught.HTML(), nil
	})
	if err != nil {
		http.Error(w, s.describe(err, l).Message, http.StatusServiceUnavailable)
		return
	}
	// The lesson has a policy of its own, which allows its script and no request at all.
	w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'")
	w.Header().Set("Content-Type", contentType(".html"))
	io.WriteString(w, page)
}
