package submit

import (
	"bytes"
	"context"
	"iter"
	"time"

	"github.com/hopline/hopline/internal/base/files"
)

// A Save is one content of a watched file.
type Save struct {
	Source  []byte
	Current context.Context // ends when there is a newer one
}

// Watch yields a file's content now, and again each time that a save has changed it. It
// reads the file, since editors save in too many ways for events to be trusted.
func Watch(ctx context.Context, path string) iter.Seq[Save] {
	return func(yield func(Save) bool) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		saves := make(chan Save)
		go poll(ctx, path, saves)
		for save := range saves {
			if !yield(save) {
				return
			}
		}
	}
}

func poll(ctx context.Context, path string, saves chan<- Save) {
	const every = 150 * time.Millisecond
	defer close(saves)
	var judged, before []byte
	outdate := func() {}
	for ctx.Err() == nil {
		now, err := files.Read(path, MaxSource)
		// The same twice running, so not half written.
		isSettled := err == nil && len(now) > 0 && bytes.Equal(now, before)
		if isSettled && !bytes.Equal(now, judged) {
			outdate()
			current, cancel := context.WithCancel(ctx)
			judged = now
			outdate = cancel
			select {
			case saves <- Save{now, current}:
			case <-ctx.Done():
			}
		}
		before = now
		select {
		case <-time.After(every):
		case <-ctx.Done():
		}
	}
	outdate()
}
