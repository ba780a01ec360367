package web

import (
	"crypto/rand"
	"net/http"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
)

const (
	invitationPath = "/open/"
	invitationLife = 2 * time.Minute // enough for a browser to start
)

// An invitation is a link that leads to the page once.
type invitation struct {
	path string
	ends time.Time
}

// Invitation returns an address that leads to the page once, and only soon. It is for a browser's
// command line, which other users can read for as long as the browser runs.
func (s *Server) Invitation() string {
	made := &invitation{invitationPath + rand.Text(), time.Now().Add(invitationLife)}
	s.invitation.Store(made)
	return s.origin() + made.path
}

func (s *Server) admit(w http.ResponseWriter, r *http.Request) {
	open := s.invitation.Load()
	isGood := open != nil && r.Method == http.MethodGet && isSame(r.URL.Path, open.path) && time.Now().Before(open.ends)
	if !isGood || !s.invitation.CompareAndSwap(open, nil) {
		refuse(w, i18n.T("This link works once, and is used up or too old. Open the address that hop serve printed. "+
			"If you have not seen the page yet, start hop serve again.",
			"이 링크는 한 번만 쓸 수 있는데, 이미 쓰였거나 너무 오래되었습니다. hop serve가 출력한 주소로 여세요. "+
				"페이지를 아직 한 번도 보지 못했다면 hop serve를 다시 시작하세요."))
		return
	}
	http.Redirect(w, r, "/"+s.secret+"/", http.StatusFound)
}
