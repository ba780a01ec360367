package limit

// An abort is the only value that Hopline panics with on purpose.
type abort struct{ err error }

// Abort unwinds to the nearest Recover, which reports err.
//
// A Meter calls it when a limit is reached. So may code that runs inside a metered inner loop
// and meets a fault there, such as a move whose cost turns out negative: that loop can already
// be unwound at every tick, and an error result would cost it a test on every move.
// All other code returns its errors.
func Abort(err error) { panic(abort{err}) }

// Recover, deferred, stores the error of an Abort. Other panics pass.
func Recover(err *error) {
	switch r := recover().(type) {
	case nil:
	case abort:
		*err = r.err
	default:
		panic(r)
	}
}

// Must returns v, or aborts with err. It is for a call that is made where Abort is allowed.
func Must[T any](v T, err error) T {
	if err != nil {
		Abort(err)
	}
	return v
}

// Try runs f and returns the error of an Abort inside it.
func Try(f func()) (err error) {
	defer Recover(&err)
	f()
	return nil
}
