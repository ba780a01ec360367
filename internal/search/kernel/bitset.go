package kernel

type bitset []uint64

func (b bitset) has(i int) bool { return b[uint(i)/64]>>(uint(i)%64)&1 != 0 }
func (b bitset) add(i int)      { b[uint(i)/64] |= 1 << (uint(i) % 64) }

// visit adds a cell to b and to queue, unless b has it.
func (b bitset) visit(cell int, queue []int32) []int32 {
	if b.has(cell) {
		return queue
	}
	b.add(cell)
	return append(queue, int32(cell))
}

// repeat fills words with the first d bits of b, over and over. b holds 64 bits
// of the second period, so each word is one unaligned read.
func (b bitset) repeat(words []uint64, d uint) {
	at := uint(0)
	advance := 64 % d
	for i := range words {
		words[i] = b[at/64]>>(at%64) | b[at/64+1]<<1<<(63-at%64) // two shifts, so that neither is by 64
		at += advance
		if at >= d {
			at -= d
		}
	}
}

// orInto ORs as much of src into dst as both have, four words to a turn of the loop.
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
