package scan

import (
	"bytes"
	"io"
	"math"
	"sync"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
)

// BlockSize keeps a block and its values inside a level-2 cache.
const BlockSize = 192 << 10

// overlap is how far past its nominal end a block may go, to the end of a number.
const overlap = 64

// A Block is a clean part of a file, from the end of one number to the end of a later one.
type Block struct {
	Values     []int32
	Extent     arith.Range // the least and greatest of Values
	Text       []byte
	SpacesOnly bool // Text is known to hold no line end

	start int64   // the offset of Text in the file
	buf   []byte  // Margin bytes, the nominal block, and the overlap
	room  []int32 // for Values
}

// BlockOptions say how Blocks divides its work.
type BlockOptions struct {
	Size     int // of a block, in bytes
	Workers  int
	Portable bool // as for Narrow
}

// Blocks scans a file from start, which is just after a number, and passes the blocks to
// take: in order and one at a time, though from several goroutines. A block is valid
// only during the call. Blocks stops at the first that is not clean, is cut short by
// the end of the file, or that take refuses. It returns the offset after the last one taken.
//
// Block n nominally starts at start + n*Size. Each edge moves on to the end of a number,
// which the blocks on both sides find alike, so no worker waits for another to scan.
func Blocks(file io.ReaderAt, start int64, options BlockOptions, take func(*Block) bool) (end int64) {
	// A turn goes round the workers, and says whether to go on. Only its holder calls take or touches end.
	turns := make([]chan bool, options.Workers)
	for i := range turns {
		turns[i] = make(chan bool, 1)
	}
	turns[0] <- true
	end = start

	var working sync.WaitGroup
	for worker, turn := range turns {
		nextTurn := turns[(worker+1)%len(turns)]
		working.Go(func() {
			b := newBlock(options.Size)
			for n := int64(worker); ; n += int64(len(turns)) {
				isClean := b.load(file, start+n*int64(options.Size), options.Portable)
				isWanted := <-turn
				isNext := isWanted && isClean && b.start == end
				if !isNext || !take(b) {
					nextTurn <- false
					return
				}
				end += int64(len(b.Text))
				nextTurn <- true
			}
		})
	}
	working.Wait()
	return end
}

func newBlock(size int) *Block {
	mostValues := (size + overlap) / 2
	return &Block{
		buf:  limit.Scratch[byte](Margin + size + overlap),
		room: limit.Scratch[int32](mostValues + overlap), // Narrow needs spare room
	}
}

// load reads and scans the block at a nominal offset, and reports whether it is clean.
func (b *Block) load(file io.ReaderAt, offset int64, portable bool) bool {
	lead := int(min(offset, Margin))
	wanted := b.buf[Margin-lead:]
	if n, _ := file.ReadAt(wanted, offset-int64(lead)); n < len(wanted) {
		return false
	}
	from := endOfNumber(b.buf, Margin)
	to := endOfNumber(b.buf, len(b.buf)-overlap)
	if from < 0 || to <= from {
		return false
	}
	b.start = offset + int64(from-Margin)
	b.Text = b.buf[from:to]
	return b.scan(from, to, portable)
}

// scan converts b.buf[from:to], and reports whether it could take all of it.
func (b *Block) scan(from, to int, portable bool) bool {
	buf := b.buf[:to+1] // with the white space that ends the last number
	count := 0
	b.SpacesOnly = true
	for pos := from; pos < to; {
		found := Narrow(buf, pos, b.room[count:], portable)
		if len(found.Values) == 0 {
			found = wideAsNarrow(buf[pos:], b.room[count:])
		}
		if len(found.Values) == 0 {
			return false
		}
		count += len(found.Values)
		pos += found.Length
		b.SpacesOnly = b.SpacesOnly && found.SpacesOnly
	}
	b.Values = b.room[:count]
	b.Extent = array.Extent(b.Values)
	return true
}

// wideAsNarrow takes a few of the numbers that Narrow leaves, if they fit in 32 bits.
func wideAsNarrow(buf []byte, out []int32) Result[int32] {
	var few [2 * overlap]int64
	found := Wide(buf, few[:], arith.Range{Lo: math.MinInt32, Hi: math.MaxInt32})
	for i, v := range found.Values {
		out[i] = int32(v)
	}
	hasLineEnd := bytes.ContainsAny(buf[:found.Length], "\r\n")
	return Result[int32]{Values: out[:len(found.Values)], Length: found.Length, SpacesOnly: !hasLineEnd}
}

// endOfNumber returns the index of the first white space after a digit in the overlap from near, or -1.
func endOfNumber(buf []byte, near int) int {
	for i := near; i < near+overlap; i++ {
		if IsSpace(buf[i]) && isDigit(buf[i-1]) {
			return i
		}
	}
	return -1
}
