package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
)

// A call is one request from the page. Each route uses some of the fields.
type call struct {
	Lang i18n.Lang `json:"lang"`

	// Puzzle is a name in the catalogue, or the rules' file in the folder: NAME.hop or NAME/puzzle.hop.
	Puzzle  string  `json:"puzzle"`
	Rules   *string `json:"rules"`   // the text of that file, if it is being edited
	Page    *string `json:"page"`    // and that of its page in Lang
	Derived bool    `json:"derived"` // the statement is to come from the rules alone

	textFile
	Writer string `json:"writer"` // the editor that Text comes from

	Input    string   `json:"input"`
	Inputs   []string `json:"inputs"`
	Case     int      `json:"case"` // the one of Input to draw, from 0
	Point    []int64  `json:"point"`
	Consents bool     `json:"consents"` // the user has asked for the puzzle's own reference program to be run

	Name  string `json:"name"` // of a track, a submission or a new puzzle
	Count int    `json:"count"`

	ctx context.Context
	// send writes one line of the reply. The last is the answer, or an error.
	send func(line map[string]any)
}

// api turns a function into a handler whose reply is lines of JSON.
func (s *Server) api(answer func(*call) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/x-ndjson")
		c := &call{ctx: r.Context(), send: func(line map[string]any) {
			// If these fail the page has gone, and ctx says so.
			_ = json.NewEncoder(w).Encode(line)
			_ = http.NewResponseController(w).Flush()
		}}
		err := c.read(r.Body)
		if c.Lang != i18n.English && c.Lang != i18n.Korean {
			c.Lang = s.firstLang(r)
		}
		var result any
		if err != nil {
			w.WriteHeader(http.StatusBadRequest)
		} else {
			result, err = answer(c)
		}
		if err != nil {
			c.send(map[string]any{"error": s.describe(err, c.Lang)})
			return
		}
		c.send(map[string]any{"answer": result})
	}
}

// firstLang returns the language of a page on which none has been chosen.
func (s *Server) firstLang(r *http.Request) i18n.Lang {
	// Browsers list the preferred language first.
	if s.FollowsBrowser && strings.HasPrefix(r.Header.Get("Accept-Language"), string(i18n.Korean)) {
		return i18n.Korean
	}
	return s.lang
}

// read takes the whole body, since only then does the server notice a page that goes away.
func (c *call) read(body io.Reader) error {
	content, err := io.ReadAll(body)
	if err != nil {
		return fault.New(fault.Limit, "the page takes at most %s at once; use the hop command for more",
			"페이지에서는 한 번에 %s까지만 다룹니다. 더 큰 것은 hop 명령을 쓰세요", limit.FormatSize(maxRequest))
	}
	if json.Unmarshal(content, c) != nil {
		return fault.New(fault.Usage, "the request is not understood; reload the page", "알 수 없는 요청입니다. 페이지를 새로 고치세요")
	}
	return nil
}

// A trouble is an error as the page shows it.
type trouble struct {
	Message string `json:"message"`
	File    string `json:"file,omitzero"` // the puzzle's rules or page
	Line    int    `json:"line,omitzero"` // in that file
	// Unwritable says that a text cannot be saved in its file's encoding, though it could in UTF-8.
	Unwritable bool `json:"unwritable,omitzero"`
}

func (s *Server) describe(err error, l i18n.Lang) trouble {
	if errors.Is(err, context.DeadlineExceeded) {
		err = fault.New(fault.Limit, "this takes too long for the page; use the hop command, or a smaller input",
			"페이지에서 풀기에는 너무 오래 걸립니다. hop 명령을 쓰거나 입력을 줄이세요")
	}
	t := trouble{Message: s.folder.shorten(fault.Describe(err).In(l)), Unwritable: errors.Is(err, errUnwritable)}
	if ours, ok := errors.AsType[*fault.Error](err); ok && ours.Kind == fault.Puzzle {
		t.File = filepath.ToSlash(s.folder.shorten(ours.File))
		t.Line = ours.Line
	}
	return t
}

// inBoth words something in each language, so that the page can change its own and lose nothing.
func inBoth[T any](word func(i18n.Lang) T) map[i18n.Lang]T {
	return map[i18n.Lang]T{i18n.English: word(i18n.English), i18n.Korean: word(i18n.Korean)}
}
