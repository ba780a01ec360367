package study

import "github.com/hopline/hopline/internal/base/limit"

func init() { limit.CollectLessOften(64 << 20) }
