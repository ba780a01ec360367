package confine

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_AARCH64

// arm64 has only the newer form of each call.

func oldMetadataCalls() []uint32 { return nil }
func oldOpens() []refusal        { return nil }
