package web

import (
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func (c *client) get(address string) (*http.Response, string) {
	c.Helper()
	r, _ := http.NewRequest("GET", address, nil)
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		c.Fatal(err)
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response, string(content)
}

func TestAnInvitationWorksOnce(t *testing.T) {
	c := serve(t)
	leadsIn := func(address string) bool {
		response, _ := c.get(address)
		return response.StatusCode == http.StatusOK && response.Request.URL.String() == c.server.URL()
	}
	if leadsIn(c.origin + invitationPath) {
		t.Error("there is a way in before any invitation")
	}
	link := c.server.Invitation()
	if strings.Contains(link, c.server.secret) || leadsIn(link+"x") || !leadsIn(link) || leadsIn(link) {
		t.Errorf("%s holds the secret, or does not work exactly once", link)
	}
	link = c.server.Invitation()
	c.server.invitation.Load().ends = time.Now()
	if leadsIn(link) {
		t.Error("an old invitation works")
	}
}

func TestThePolicyAllowsOneStyleSheetByItsNonce(t *testing.T) {
	c := serve(t)
	var nonces []string
	for range 2 {
		response, page := c.get(c.server.URL())
		nonce := regexp.MustCompile(`nonce="(\w{20,})"`).FindStringSubmatch(page)[1]
		if got := response.Header.Get("Content-Security-Policy"); got != policy+"; style-src 'self' 'nonce-"+nonce+"'" {
			t.Errorf("the policy is %s", got)
		}
		nonces = append(nonces, nonce)
	}
	if nonces[0] == nonces[1] {
		t.Error("the nonce is used again")
	}
}

func TestAKoreanBrowserGetsKoreanUnlessALanguageWasGiven(t *testing.T) {
	for follows, want := range map[bool]string{true: "ko", false: "en"} {
		s := &Server{lang: "en", FollowsBrowser: follows}
		r := &http.Request{Header: http.Header{"Accept-Language": {"ko-KR,ko;q=0.9"}}}
		if got := s.firstLang(r); string(got) != want {
			t.Errorf("following the browser: %v; got %s", follows, got)
		}
	}
}

func TestAPuzzleOpensUnderItsName(t *testing.T) {
	c := serve(t)
	if o := ask[overview](c, "overview", fields{"puzzle": "백준 2178번"}); o.ID != "maze" ||
		!slices.Equal(o.Stems, []string{"maze", "2178"}) || o.Languages[0].Function != "" {
		t.Errorf("got %.200v", o)
	}
	c.expect("overview", fields{"puzzle": "leetcode:45"}, "def jump(self, a: List[int])")
	c.expect("overview", fields{"puzzle": "9999"}, `"error"`)
}

func TestHelpComesInDoses(t *testing.T) {
	c := serve(t)
	type help struct {
		HTML, Lesson string
		All          int
	}
	for count, want := range []int{0, 1, 2, 3, 3} {
		got := ask[help](c, "hints", fields{"puzzle": "maze", "count": count})
		if strings.Count(got.HTML, "<h2") != want || got.All != 3 {
			t.Errorf("%d hints: %v", count, got)
		}
	}
	if body := c.expect("statement", fields{"puzzle": "maze"}, "lantern"); strings.Contains(body, "breadth-first") {
		t.Error("the statement comes with its method")
	}
	c.expect("solutions", fields{"puzzle": "maze"}, `"file":"solution.py"`)
	track := ask[help](c, "track", fields{"name": "line"})
	inTrack := regexp.MustCompile(`href="(lesson/[^"]+)"`).FindStringSubmatch(track.HTML)
	for _, address := range []string{ask[help](c, "editorial", fields{"puzzle": "maze"}).Lesson, inTrack[1]} {
		if _, page := c.get(c.server.URL() + address); !strings.Contains(page, "Made by hop explain") {
			t.Errorf("%s is %.200s", address, page)
		}
	}
}
