package limit

// ballast is never touched, so it takes no memory. The collector counts it all the same.
//
//lint:ignore U1000 it only has to stay alive
var ballast []byte

// CollectLessOften makes the collector reckon with so many more bytes in use. Thousands of tiny solves
// keep next to nothing, and would otherwise spend a third of their time collecting. It is for a process's start.
func CollectLessOften(bytes int) { ballast = make([]byte, bytes) }
