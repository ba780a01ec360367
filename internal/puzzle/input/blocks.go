package input

import (
	"io"
	"runtime"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/parallel"
	"github.com/hopline/hopline/internal/puzzle/input/scan"
)

// blockSize is a variable so that tests can lower it.
var blockSize = scan.BlockSize

// leastBlocks is how many blocks it takes to repay starting other cores.
const leastBlocks = 8

type randomAccess interface {
	io.ReaderAt
	io.Seeker
}

// scanBlocks is scanClean for a long array in a file, on several cores. It takes whole
// blocks, and leaves the reader just after the last.
func (r *Reader) scanBlocks(left int64, allowed arith.Range, take func(Batch)) (taken int64) {
	file, isFile := r.src.(randomAccess)
	workers := min(runtime.GOMAXPROCS(0), parallel.MaxWorkers)
	isLong := min(r.size/leastValueSize, left) >= leastBlocks*int64(blockSize)/leastValueSize
	if !isFile || !isLong || workers == 1 || len(r.ahead) > 0 {
		return 0
	}
	readTo, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return 0
	}
	start := readTo - int64(len(r.unread()))

	var stopped error // by the meter, which cannot unwind from another goroutine to this one
	options := scan.BlockOptions{Size: blockSize, Workers: workers, Portable: r.options.Portable}
	end := scan.Blocks(file, start, options, func(b *scan.Block) bool {
		count := int64(len(b.Values))
		if count > left-taken || !allowed.Covers(b.Extent) {
			return false
		}
		taken += count
		stopped = limit.Try(func() { r.takeBlock(b, take) })
		return stopped == nil
	})
	if stopped != nil {
		limit.Abort(stopped)
	}
	if taken > 0 {
		r.resumeAt(file, end)
	}
	return taken
}

func (r *Reader) takeBlock(b *scan.Block, take func(Batch)) {
	take(Batch{Narrow: b.Values, Extent: b.Extent})
	r.movePlace(b.Text, b.SpacesOnly)
	r.values += int64(len(b.Values))
	r.meter.Tick(len(b.Values))
}
