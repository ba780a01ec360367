package submit

import (
	"fmt"
	"io"
	"os"

	"github.com/hopline/hopline/internal/base/cache"
)

// A store keeps suites in the user's cache, apart for each build of Hopline: another build
// may pick other inputs, or have mended a wrong answer.
type store struct {
	cache cache.Cache
	build string
}

func newStore() store {
	path, err := os.Executable()
	if err != nil {
		return store{}
	}
	info, err := os.Stat(path)
	if err != nil {
		return store{}
	}
	return store{cache.Default(), fmt.Sprintln(info.Size(), info.ModTime().UnixNano())}
}

func (s store) Load(key string, read func(io.ReaderAt, int64) error) bool {
	return s.cache.Load(s.build+key, read)
}

func (s store) Save(key string, write func(io.Writer) error) { s.cache.Save(s.build+key, write) }
