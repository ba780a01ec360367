//go:build !amd64 && !arm64

package confine

// restrictCalls has no filter for this processor, so the self-test claims only what Landlock gives.
func (*Rules) restrictCalls() error { return nil }
