package limit

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
)

// ParseSize reads a size such as 256MB or 1.5G. Units are powers of 1024, as
// on online judges; a bare number is bytes.
func ParseSize(s string) (int64, error) {
	number := strings.TrimRight(s, "BbIiKkMmGgTt ")
	unit := strings.ToUpper(strings.TrimSpace(s[len(number):]))
	value, err := strconv.ParseFloat(number, 64)
	for _, prefix := range []string{"", "K", "M", "G", "T"} {
		known := unit == prefix || unit == prefix+"B" || prefix != "" && unit == prefix+"IB"
		inRange := 1 <= value && value < 1<<62
		if known && inRange && err == nil {
			return int64(value), nil
		}
		value *= 1024
	}
	return 0, fault.New(fault.Usage, "write a size such as 512MB or 2GB", "512MB나 2GB처럼 크기를 적으세요")
}

// FormatSize writes a size in the largest unit that keeps it at least 1.
func FormatSize(bytes int64) string {
	value := float64(bytes)
	units := []string{"bytes", "KB", "MB", "GB", "TB"}
	for value >= 1024 && len(units) > 1 {
		value /= 1024
		units = units[1:]
	}
	return fmt.Sprintf("%.4g %s", value, units[0])
}
