package judge

import (
	"encoding/json"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
)

type reportJSON struct {
	File    string  `json:"file,omitzero"`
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
	Arguments string `json:"arguments,omitzero"`
	Expected  string `json:"expected"`
	Output    string `json:"output"`
	Stderr    string `json:"stderr"`
	Smallest  bool   `json:"smallest"`
	Hint      string `json:"hint"`
	Explain   string `json:"explain"`
}

// JSON returns the report as one object, on one line.
func (r *Report) JSON(l i18n.Lang, links Links) []byte { return marshal(r.fields(l, links)) }

// JSON returns the entry's report with its file, or else the file and the error.
func (e Entry) JSON(l i18n.Lang) []byte {
	if e.Err != nil {
		return marshal(map[string]string{"file": e.File, "error": fault.Describe(e.Err).In(l)})
	}
	fields := e.Report.fields(l, Links{})
	fields.File = e.File
	return marshal(fields)
}

func marshal(v any) []byte {
	line, _ := json.Marshal(v) // strings and numbers cannot fail
	return line
}

func (r *Report) fields(l i18n.Lang, links Links) reportJSON {
	out := reportJSON{
		Verdict: r.Verdict, Notes: []string{}, Tried: map[string]int{}, Seed: r.Seed,
		ElapsedMS: r.Elapsed.Milliseconds(),
		Language:  r.Language, TimeLimitMS: r.Limits.Time.Milliseconds(), MemoryLimitMB: r.Limits.Memory >> 20,
	}
	for _, note := range r.Notes {
		out.Notes = append(out.Notes, note.In(l))
	}
	for _, stage := range r.Stages {
		out.Tried[stage.Name] = stage.Inputs
	}
	if f := r.Failure; f != nil {
		output := f.Outcome.Stdout
		if r.Verdict == OutputLimit {
			output = output[:min(len(output), shownLines*shownWidth)]
		}
		out.failureJSON = &failureJSON{
			Reason: r.Reason(
				l,
			), Input: f.Input.Text, InputFile: links.File, Arguments: f.Arguments, Expected: f.Expected,
			Output: output, Stderr: f.Outcome.Stderr, Smallest: f.Smallest, Hint: f.Hint.In(l), Explain: links.Explain,
		}
	} else if r.Verdict == CompileError {
		out.failureJSON = &failureJSON{Reason: verdictNames[CompileError].In(l), Stderr: r.Compiler}
	}
	return out
}
