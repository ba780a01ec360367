package kernel

import (
	"math/bits"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
)

// smallClass is the size below which a class is cheaper to sweep once for each
// of its cells than to group.
const smallClass = 32

// classes is the scratch memory for sweeping a wide level.
type classes struct {
	meter    *limit.Meter
	n        int
	ends     []int32 // by stride: where its group ends in residues
	residues []int32
	before   bitset // seen, before this level
	pattern  bitset // one period of a stride's residues, and 64 bits more
	block    []uint64
}

// minBlock is enough words to keep the loop over them from being all overhead.
const minBlock = 64

func newClasses(m *limit.Meter, n int) *classes {
	widest := int64(n / smallClass)
	return &classes{
		meter:   m,
		n:       n,
		ends:    limit.Make[int32](m, widest+2),
		before:  limit.Make[uint64](m, int64(n/64+1)),
		pattern: limit.Make[uint64](m, widest/64+3),
		block:   limit.Make[uint64](m, int64(n/64+1)),
	}
}

// sweepClasses marks all that level reaches, and appends the new cells to queue.
func sweepClasses[T array.Element](c *classes, strides []T, level []int32, seen bitset, queue []int32) []int32 {
	copy(c.before, seen)

	// A counting sort groups the residues by stride.
	clear(c.ends)
	widest := c.n / smallClass
	for _, x := range level {
		if d := strideAt(strides, int(x)); d <= widest {
			c.ends[d+1]++
		} else {
			c.markBits(seen, int(x%int32(d)), d)
		}
	}
	for d := 1; d < len(c.ends); d++ {
		c.ends[d] += c.ends[d-1]
	}
	c.residues = limit.Grow(c.meter, c.residues[:0], len(level))[:len(level)]
	for _, x := range level {
		if d := strideAt(strides, int(x)); d <= widest {
			c.residues[c.ends[d]] = x % int32(d)
			c.ends[d]++
		}
	}
	for d := 1; d <= widest; d++ {
		if group := c.residues[c.ends[d-1]:c.ends[d]]; len(group) > 0 {
			c.markStride(seen, group, d)
		}
	}

	seen[len(seen)-1] &= 1<<(c.n%64) - 1
	for i, word := range seen {
		for fresh := word &^ c.before[i]; fresh != 0; fresh &= fresh - 1 {
			queue = append(queue, int32(64*i+bits.TrailingZeros64(fresh)))
		}
	}
	return queue
}

// markStride marks the classes of one stride: bit by bit if they are few, or
// else as one periodic pattern, a word at a time.
func (c *classes) markStride(seen bitset, residues []int32, d int) {
	clear(c.pattern[:d/64+3])
	distinct := residues[:0]
	for _, r := range residues {
		distinct = c.pattern.visit(int(r), distinct)
	}
	period := d >> min(bits.TrailingZeros(uint(d)), 6) // in words
	block := c.block[:min((minBlock+period-1)/period*period, len(seen))]
	// Measured: a bit costs about three times, and a word of the block four
	// times, what ORing a word does.
	if 3*int64(len(distinct))*int64(c.n/d) < int64(len(seen)+4*len(block)) {
		for _, r := range distinct {
			c.markBits(seen, int(r), d)
		}
		return
	}
	for _, r := range distinct {
		for i := int(r) + d; i < d+64; i += d {
			c.pattern.add(i)
		}
	}
	c.pattern.repeat(block, uint(d))
	for rest := seen; len(rest) > 0; rest = rest[min(len(block), len(rest)):] {
		orInto(rest, block)
	}
	c.meter.Tick(len(seen))
}

func (c *classes) markBits(seen bitset, residue, d int) {
	for y, n := residue, c.n; y < n; y += d {
		seen.add(y)
	}
	c.meter.Tick(c.n / d)
}

// repeat fills words with the first d bits of b, over and over. b holds 64 bits
// of the second period, so each word is one unaligned read.
func (b bitset) repeat(words []uint64, d uint) {
	at, advance := uint(0), 64%d
	for i := range words {
		words[i] = b[at/64]>>(at%64) | b[at/64+1]<<1<<(63-at%64)
		at += advance
		if at >= d {
			at -= d
		}
	}
}

func orInto(dst, src []uint64) {
	n := min(len(dst), len(src))
	dst, src = dst[:n], src[:n]
	i := 0
	for ; i+4 <= n; i += 4 {
		d, s := (*[4]uint64)(dst[i:]), (*[4]uint64)(src[i:])
		d[0] |= s[0]
		d[1] |= s[1]
		d[2] |= s[2]
		d[3] |= s[3]
	}
	for ; i < n; i++ {
		dst[i] |= src[i]
	}
}
