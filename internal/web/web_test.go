package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/testkit/needs"
	"github.com/hopline/hopline/internal/testkit/scratch"
)

func TestMain(m *testing.M) { os.Exit(scratch.WithCache(m.Run)) }

type client struct {
	*testing.T
	server *Server
	origin string
	stop   func()
}

func serve(t *testing.T) *client {
	server, err := Listen(filepath.Join(t.TempDir(), "practice"), 0, i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- server.Serve(ctx) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return &client{t, server, "http://" + server.listener.Addr().String(), stop}
}

func (c *client) request(ctx context.Context, name string, fields map[string]any) *http.Request {
	body, _ := json.Marshal(fields)
	r, _ := http.NewRequestWithContext(ctx, "POST", c.server.URL()+"api/"+name, bytes.NewReader(body))
	r.Header.Set("Origin", c.origin)
	return r
}

func (c *client) do(r *http.Request) (status int, body string) {
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(content)
}

func (c *client) expect(name string, fields map[string]any, says string) string {
	c.Helper()
	_, body := c.do(c.request(c.Context(), name, fields))
	if !strings.Contains(body, says) {
		c.Errorf("%s %.100v: no %q in %.400s", name, fields, says, body)
	}
	return body
}

func TestOnlyTheUsersOwnPageGetsIn(t *testing.T) {
	c := serve(t)
	if !c.server.listener.Addr().(*net.TCPAddr).IP.IsLoopback() || c.server.secret == serve(t).server.secret {
		t.Error("the address is not loopback, or the secret is not new")
	}
	for name, spoil := range map[string]func(*http.Request){
		"nothing":        func(*http.Request) {},
		"no secret":      func(r *http.Request) { r.URL.Path = "/api/files" },
		"half a secret":  func(r *http.Request) { r.URL.Path = "/" + c.server.secret[:10] + "/api/files" },
		"another origin": func(r *http.Request) { r.Header.Set("Origin", "http://other.example") },
		"another port":   func(r *http.Request) { r.Header.Set("Origin", "http://127.0.0.1:1") },
		"no origin":      func(r *http.Request) { r.Header.Del("Origin") },
		"another host": func(r *http.Request) {
			r.Host = "other.example:" + r.URL.Port()
			r.Header.Set("Origin", "http://"+r.Host)
		},
	} {
		r := c.request(t.Context(), "files", nil)
		spoil(r)
		if status, _ := c.do(r); (status == http.StatusOK) != (name == "nothing") || status == 0 {
			t.Errorf("%s: status %d", name, status)
		}
	}
}

func TestNoPathLeadsOutOfTheFolder(t *testing.T) {
	c := serve(t)
	outside := filepath.Join(filepath.Dir(c.server.Folder()), "outside.hop")
	os.WriteFile(outside, []byte("private"), 0o600)
	names := []string{"../outside.hop", `..\outside.hop`, outside, "sub/a.hop", ".hidden.hop", "C:a.hop"}
	link := filepath.Join(c.server.Folder(), "link.hop")
	if os.Symlink(outside, link) == nil && files.Exists(link) {
		names = append(names, "link.hop")
	}
	for _, name := range names {
		for _, action := range []string{"open", "save", "statement", "solve", "judge"} {
			c.expect(action, map[string]any{"file": name, "puzzle": name, "text": "x"}, "is not a solution or a puzzle")
		}
	}
	c.expect("save", map[string]any{"file": "notes.txt"}, "is not a solution or a puzzle")
	c.expect("files", nil, `"files":{}`)
	if content, _ := os.ReadFile(outside); string(content) != "private" {
		t.Errorf("the file outside now holds %q", content)
	}
}

func TestRequestsAndRunsAreBounded(t *testing.T) {
	t.Parallel()
	c := serve(t)
	large := c.request(t.Context(), "save", map[string]any{"file": "a.py", "text": strings.Repeat("x", maxRequest)})
	if status, _ := c.do(large); status == http.StatusOK || files.Exists(filepath.Join(c.server.Folder(), "a.py")) {
		t.Error("a request past the limit was carried out")
	}
	c.server.judging <- struct{}{}
	c.expect("judge", map[string]any{"puzzle": "13549", "file": "a.py"}, "another run is under way")
	<-c.server.judging
}

func TestAnEditNeverReplacesAChangeThatItHasNotSeen(t *testing.T) {
	c := serve(t)
	save := func(text, basis, says string) {
		t.Helper()
		c.expect("save", map[string]any{"file": "a.py", "text": text, "version": versionOf([]byte(basis))}, says)
	}
	save("one", "", `"file":"a.py"`)
	save("two", "one", `"file":"a.py"`)
	save("other tab", "one", `"file":"a.copy.py"`)
	save("third tab", "one", `"file":"a.copy-2.py"`)
	c.expect("open", map[string]any{"file": "a.py"}, `"text":"two"`)
	c.expect("open", map[string]any{"file": "a.copy.py"}, `"text":"other tab"`)
}

func TestTroubleSaysWhatToDo(t *testing.T) {
	c := serve(t)
	port := c.server.listener.Addr().(*net.TCPAddr).Port
	if _, err := Listen(t.TempDir(), port, i18n.English); !errors.Is(err, ErrPort) ||
		!strings.Contains(err.Error(), "--port 0") {
		t.Errorf("a taken port: %v", err)
	}
	if _, err := Listen(filepath.Join(os.Args[0], "under a file"), 0, i18n.English); err == nil ||
		!strings.Contains(err.Error(), "name a folder") {
		t.Errorf("a folder that cannot be made: %v", err)
	}
	c.expect("solve", map[string]any{"puzzle": "my.hop", "rules": "cells 0..9\nmove y", "lang": "ko"}, `"line":2`)
	t.Setenv("PATH", t.TempDir())
	c.expect(
		"judge",
		map[string]any{"puzzle": "13549", "file": "a.rs"},
		"needs rustc, which is not on the PATH. Install it",
	)
}

// listensForEver writes the address that it listens on to a file, whole or not at all.
const listensForEver = `import os, socket, time
listener = socket.create_server(("127.0.0.1", 0))
with open(%[1]q + ".new", "w") as file: file.write("127.0.0.1:%%d" %% listener.getsockname()[1])
os.replace(%[1]q + ".new", %[1]q)
time.sleep(3600)`

// isListening tells whether the program that wrote a file is alive, however little processor time it gets.
func isListening(t *testing.T, file string) bool {
	address, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	connection, err := net.Dial("tcp", string(address))
	if err == nil {
		connection.Close()
	}
	return err == nil
}

func TestAReferencePuzzlesInputIsDrawn(t *testing.T) {
	t.Parallel()
	c := serve(t)
	c.write("table.hop", "read g[1..2, 1..2] in 0..9\nreference \"table.py\"\n")
	c.write("table.py", "print(0)")
	got := ask[solved](c, "solve", fields{"puzzle": "table.hop", "input": "1 2 3 4"})
	if strings.Count(got.Picture, "data-card") != 4 || got.Lesson != "" {
		t.Errorf("%+v", got)
	}
}

func TestAGraphIsDrawnWithItsEdgesAndLeadsToItsLesson(t *testing.T) {
	c := serve(t)
	var reply struct{ Answer solved }
	body := c.expect("solve", map[string]any{"puzzle": "bus-fare", "input": "3 3  1 2 41  2 3 17  1 3 99  1 3"}, "58")
	if err := json.Unmarshal([]byte(body), &reply); err != nil || !strings.Contains(reply.Answer.Picture, ">99<") {
		t.Errorf("the edge that is not on the route is missing: %v, %s", err, reply.Answer.Picture)
	}
	for address, want := range map[string]int{reply.Answer.Lesson: http.StatusOK, "lesson/0": http.StatusNotFound} {
		r, _ := http.NewRequest("GET", c.server.URL()+address, nil)
		if status, _ := c.do(r); status != want {
			t.Errorf("%s: status %d", address, status)
		}
	}
	c.expect("solve", map[string]any{"puzzle": "knight", "input": "1 4 0 0 9 9"}, "above its greatest")
	if ask[solved](c, "solve", fields{"puzzle": "knight", "input": "1 4 0 0 3 3"}).HasMap {
		t.Error("a board that is not in the input offers its cells to be changed")
	}
	c.expect("change", map[string]any{"puzzle": "fire", "input": "1 2\nJ.", "point": []int{1, 2}}, `J#`)
}

func TestAFailureIsSentBeforeItIsShrunk(t *testing.T) {
	t.Parallel()
	needs.Program(t, "python3", "python")
	c := serve(t)
	body := c.expect("judge", map[string]any{"puzzle": "13549", "file": "a.py", "text": "print(77)"}, "Smallest")
	early, _, _ := strings.Cut(body, `{"answer"`)
	if !strings.Contains(early, `"verdict":"WA"`) {
		t.Errorf("got %s", body)
	}

	list := ask[[]submission](c, "submissions", fields{"puzzle": "hide-and-seek-3"})
	if len(list) != 1 || list[0].Verdict != "WA" {
		t.Fatalf("the submissions are %v", list)
	}
	c.expect("submission", fields{"puzzle": "13549", "name": list[0].Name}, `"text":"print(77)"`)
}

func TestStoppingARunOrTheServerLeavesNoProcess(t *testing.T) {
	t.Parallel()
	needs.Program(t, "python3", "python")
	for _, stopsServer := range []bool{false, true} {
		c, sign := serve(t), filepath.Join(t.TempDir(), "alive")
		source := fmt.Sprintf(listensForEver, sign)
		ctx, abort := context.WithCancel(t.Context())
		replied := make(chan string, 1)
		go func() {
			_, body := c.do(c.request(ctx, "judge", map[string]any{"puzzle": "13549", "file": "a.py", "text": source}))
			replied <- body
		}()
		for !files.Exists(sign) {
			select {
			case body := <-replied:
				t.Fatalf("the run ended before it was stopped: %s", body)
			case <-time.After(10 * time.Millisecond):
			}
		}
		if stopsServer {
			c.stop()
		} else {
			abort()
			c.server.judging <- struct{}{} // free once the run has ended
			<-c.server.judging
		}
		if isListening(t, sign) {
			t.Errorf("a program outlived the stop (of the server: %v)", stopsServer)
		}
		abort()
	}
}
