package web

import (
	"context"
	"crypto/subtle"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
)

const (
	maxRequest = 24 << 20 // bytes; more than the largest input of the catalogue
	maxJudging = 1        // a second run would only slow the first
	maxSolving = 4
)

// policy lets the page load its own files, and nothing else.
const policy = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard passes on only the requests of the user's own page, with the secret taken off their paths.
//
// The secret keeps out other users of this computer. Host keeps out a site that points its own
// name at the loopback address, and Origin a site that has somehow learnt the secret.
func (s *Server) guard(next http.Handler) http.Handler {
	_, port, _ := net.SplitHostPort(s.listener.Addr().String())
	hosts := []string{"127.0.0.1:" + port, "localhost:" + port}
	if port == "80" { // which browsers leave out
		hosts = append(hosts, "127.0.0.1", "localhost")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		secret, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		origin := r.Header.Get("Origin")
		isOwnOrigin := origin == "http://"+r.Host || origin == "" && r.Method == http.MethodGet
		isLocal := slices.Contains(hosts, r.Host) && isOwnOrigin
		w.Header().Set("Cache-Control", "no-store")
		if isLocal && strings.HasPrefix(r.URL.Path, invitationPath) {
			s.admit(w, r)
			return
		}
		if !isLocal || !isSame(secret, s.secret) {
			refuse(w, i18n.T("Open the address that hop serve printed; it is new at each start.",
				"hop serve가 출력한 주소로 여세요. 주소는 시작할 때마다 바뀝니다."))
			return
		}
		if r.URL.Path == "/"+secret {
			http.Redirect(w, r, r.URL.Path+"/", http.StatusFound)
			return
		}

		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
		http.StripPrefix("/"+secret, next).ServeHTTP(w, r)
	})
}

// isSame compares two secrets, in a time that gives neither away.
func isSame(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

func refuse(w http.ResponseWriter, why i18n.Text) {
	http.Error(w, why.En+"\n"+why.Ko, http.StatusForbidden)
}

// enter takes a token, or gives up after a moment, which is enough for a stopped run to end.
func enter(ctx context.Context, tokens chan struct{}) (leave func(), err error) {
	select {
	case tokens <- struct{}{}:
		return func() { <-tokens }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(2 * time.Second):
		return nil, fault.New(fault.Limit, "another run is under way; wait for it, or stop it",
			"다른 실행이 진행 중입니다. 끝나기를 기다리거나 멈추세요")
	}
}
