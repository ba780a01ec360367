package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
)

// A call is one request from the page. Each kind uses some of the fields.
type call struct {
	Lang    i18n.Lang `json:"lang"`
	Puzzle  string    `json:"puzzle"` // a name in the catalogue, or of a .hop file in the folder
	Rules   *string   `json:"rules"`  // the text of that file, if it is being edited
	File    string    `json:"file"`
	Text    string    `json:"text"`
	Version string    `json:"version"` // of the file that Text was made from
	Input   string    `json:"input"`
	Point   []int64   `json:"point"`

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
			c.Lang = s.lang
		}
		var result any
		if err != nil {
			w.WriteHeader(http.StatusBadRequest)
		} else {
			result, err = answer(c)
		}
		if err != nil {
			c.send(map[string]any{"error": describe(err, c.Lang)})
			return
		}
		c.send(map[string]any{"answer": result})
	}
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
	Line    int    `json:"line,omitzero"` // in the puzzle's file
}

func describe(err error, l i18n.Lang) trouble {
	if errors.Is(err, context.DeadlineExceeded) {
		err = fault.New(fault.Limit, "this takes too long for the page; use the hop command, or a smaller input",
			"페이지에서 풀기에는 너무 오래 걸립니다. hop 명령을 쓰거나 입력을 줄이세요")
	}
	t := trouble{Message: fault.Describe(err).In(l)}
	if ours, ok := errors.AsType[*fault.Error](err); ok && ours.Kind == fault.Puzzle {
		t.Line = ours.Line
	}
	return t
}
