package submit

import (
	"context"
	"iter"
	"path/filepath"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/judge/suite"
)

// Export writes each test as NAME.in and NAME.out: every file or, if one of them exists, none.
func (j Judge) Export(ctx context.Context, dir string) (count int, summary suite.Summary, err error) {
	for batch := range j.Batches(ctx) { // so that a refusal does not wait for the large tests
		for name := range filesOf(batch) {
			if path := filepath.Join(dir, name); files.Exists(path) {
				return 0, summary, AlreadyExists(path)
			}
		}
	}
	tests, summary, err := j.Wait(ctx)
	if err != nil {
		return 0, summary, err
	}
	return len(tests), summary, files.CreateAll(dir, func(yield func(string, []byte) bool) {
		filesOf(tests)(func(name, content string) bool { return yield(name, []byte(content)) })
	})
}

// AlreadyExists is the error of an export that would overwrite a file.
func AlreadyExists(path string) error {
	return fault.New(fault.Usage, "%s already exists, so nothing was written; choose another name",
		"%s 파일이 이미 있어 아무것도 쓰지 않았습니다. 다른 이름을 고르세요", path)
}

func filesOf(tests []suite.Test) iter.Seq2[string, string] {
	return func(yield func(name, content string) bool) {
		for _, t := range tests {
			if !yield(t.Name()+".in", t.Input) || !yield(t.Name()+".out", t.Output) {
				return
			}
		}
	}
}
