package judge

import (
	"encoding/json"

	"github.com/hopline/hopline/internal/base/i18n"
)

type reportJSON struct {
	Verdict Verdict `json:"verdict"`
	*failureJSON
	Notes         []string       `json:"notes"`
	Tried         map[string]int `json:"tried"`
	Seed          uint64         `json:"seed"`
	ElapsedMS     int64          `json:"elapsed_ms"`
	Language      string         `json:"language,omitzero"`
	TimeLimitMS   int64          `json:"time_limit_ms,omitzero"`
	MemoryLimitMB int64          `json:"memory_limit_mb,omitzero"`
}

type failureJSON struct {
	Reason    string `json:"reason"`
	Input     string `json:"input"`
	InputFile string `json:"input_file,omitzero"`
	Expected  string `json:"expected"`
	Output    string `json:"output"`
	Stderr    string `json:"stderr"`
	Smallest  bool   `json:"smallest"`
	Hint      string `json:"hint"`
	Explain   string `json:"explain"`
}

// JSON returns the report as one object, on one line.
func (r *Report) JSON(l i18n.Lang) ([]byte, error) {
	out := reportJSON{Verdict: r.Verdict, Notes: []string{}, Tried: map[string]int{}, Seed: r.Seed,
		ElapsedMS: r.Elapsed.Milliseconds(), Language: r.Language, TimeLimitMS: r.Limits.Time.Milliseconds(), MemoryLimitMB: r.Limits.Memory >> 20}
	for _, note := range r.Notes {
		out.Notes = append(out.Notes, note.In(l))
	}
	for _, stage := range r.Stages {
		out.Tried[stage.Name] = stage.Inputs
	}
	if f := r.Failure; f != nil {
		output := f.Stdout
		if r.Verdict == OutputLimit {
			output = output[:shownLines*shownWidth]
		}
		out.failureJSON = &failureJSON{r.Reason(l), f.Input.Text, f.File, f.Expected, output, f.Stderr, f.Smallest, f.Hint.In(l), f.Explain}
	} else if r.Verdict == CompileError {
		out.failureJSON = &failureJSON{Reason: verdictNames[CompileError].In(l), Stderr: r.Compiler}
	}
	return json.Marshal(out)
}
