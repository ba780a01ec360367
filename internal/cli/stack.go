package cli

// growStack enlarges the goroutine's stack while it is nearly empty. Left to grow when it is deep,
// it is copied several times, and each copy pages in the runtime's tables for every frame on it.
// That is about a twentieth of a short run.
//
//go:noinline
func growStack(isNeeded bool) (first byte) {
	if isNeeded { // it never is, so no page of the frame is touched
		var frame [24 << 10]byte
		fill(frame[:])
		return frame[0]
	}
	return 0
}

//go:noinline
func fill(frame []byte) { frame[0] = 1 }
