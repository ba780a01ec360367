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
