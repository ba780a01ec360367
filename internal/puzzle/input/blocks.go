package input

import (
	"bytes"
	"io"
	"math"
	"runtime"
	"sync"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/parallel"
)

// A long array in a file is read and scanned a block at a time on several cores. The blocks are
// taken in order, up to the first that is not clean; the usual reader goes on from there.

// blockSize stays inside a level-2 cache, with its values. Tests lower it.
var blockSize = 192 << 10

const (
	// overlap is how far past its nominal end a block may go, to the end of a number.
	overlap = 64
	// leastBlocks is how many blocks it takes to repay starting other cores.
	leastBlocks = 8
)

type randomAccess interface {
	io.ReaderAt
	io.Seeker
}

// A block is some clean values, and the text from the end of the number before them to the end of the last.
type block struct {
	buf        []byte
	room       []int32
	values     Batch
	text       []byte
	spacesOnly bool
}

// scanBlocks is scanClean for whole blocks of a file.
func (r *Reader) scanBlocks(left int64, allowed arith.Range, take func(Batch)) (taken int64) {
	file, isFile := r.src.(randomAccess)
	workers := min(runtime.GOMAXPROCS(0), parallel.MaxWorkers)
	isLong := min(r.size/2, left) >= leastBlocks*int64(blockSize)/2
	if !isFile || !isLong || workers == 1 || len(r.ahead) > 0 {
		return 0
	}
	readTo, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return 0
	}
	first := readTo - int64(len(r.unread()))
	resume := first

	// Only the worker that holds the turn touches the reader. It passes on whether to go on.
	turns := make([]chan bool, workers)
	for i := range turns {
		turns[i] = make(chan bool, 1)
	}
	turns[0] <- true
	var abort error
	var working sync.WaitGroup
	for worker := range workers {
		working.Go(func() {
			b := &block{buf: make([]byte, margin+blockSize+overlap), room: make([]int32, (blockSize+overlap)/2+overlap)}
			for n, goOn := worker, true; goOn; n += workers {
				start, isClean := b.load(file, first+int64(n)*int64(blockSize), r.options.Portable)
				goOn = <-turns[worker] && isClean && start == resume &&
					allowed.Covers(b.values.Extent) && int64(b.values.Len()) <= left-taken
				if goOn {
					abort = limit.Try(func() { r.takeBlock(b, take) })
					taken, resume, goOn = taken+int64(b.values.Len()), start+int64(len(b.text)), abort == nil
				}
				turns[(worker+1)%workers] <- goOn
			}
		})
	}
	working.Wait()
	if abort != nil {
		limit.Abort(abort)
	}
	if taken > 0 {
		_, r.readErr = file.Seek(resume, io.SeekStart)
		r.buf, r.pos, r.drained = r.buf[:margin], margin, r.readErr != nil
	}
	return taken
}

func (r *Reader) takeBlock(b *block, take func(Batch)) {
	take(b.values)
	r.pass(b.text, b.spacesOnly)
	r.values += int64(b.values.Len())
	r.meter.Tick(b.values.Len())
}

// load scans the block at a nominal offset. It returns where that really starts, and whether it is clean.
func (b *block) load(file io.ReaderAt, offset int64, portable bool) (start int64, isClean bool) {
	lead := int(min(offset, margin))
	if n, _ := file.ReadAt(b.buf[margin-lead:], offset-int64(lead)); n < len(b.buf)-margin+lead {
		return 0, false
	}
	from, to := endOfNumber(b.buf, margin), endOfNumber(b.buf, margin+blockSize)
	if from < 0 || to <= from {
		return 0, false
	}

	buf, count := b.buf[:to+1], 0
	var tail [2 * overlap]int64
	b.spacesOnly = true
	for pos := from; pos < to; {
		found := scanNarrow(buf, pos, b.room[count:], portable)
		if len(found.values) == 0 { // the scanners above leave the last few bytes
			last := scanPortable(buf[pos:], tail[:], arith.Range{Lo: math.MinInt32, Hi: math.MaxInt32})
			for i, v := range last.values {
				b.room[count+i] = int32(v)
			}
			found = scanned[int32]{
				b.room[count:][:len(last.values)],
				last.length,
				!bytes.ContainsAny(buf[pos:pos+last.length], "\r\n"),
			}
		}
		if len(found.values) == 0 {
			return 0, false
		}
		count, pos, b.spacesOnly = count+len(found.values), pos+found.length, b.spacesOnly && found.spacesOnly
	}
	b.values, b.text = Batch{Narrow: b.room[:count], Extent: array.Extent(b.room[:count])}, buf[from:to]
	return offset + int64(from-margin), true
}

// endOfNumber returns the first white space after a digit that is near a place, or -1.
func endOfNumber(buf []byte, near int) int {
	for i := near; i < near+overlap; i++ {
		if isSpace(buf[i]) && buf[i-1]-'0' <= 9 {
			return i
		}
	}
	return -1
}
