package judge

// confirm returns the failure that a trial stands for, or nil. A failure counts only
// in a new process, and a timeout only at the full limit with no other run beside it.
func (s *session) confirm(t *trial) *trial {
	if t.verdict != TimeLimit {
		return s.confirmCold(t).unlessAccepted()
	}
	if t.isTiny() {
		return s.confirmHang(t)
	}
	return s.rerun(t).unlessAccepted()
}

// confirmHang is confirm for a timeout on a tiny input. Shrinking it first, at the short
// limit, saves waiting out the full limit twice.
func (s *session) confirmHang(t *trial) *trial {
	forget := s.checkpoint()
	if hang, _ := s.shrink(t); hang != t {
		if again := s.rerun(hang); again.verdict == TimeLimit {
			return again
		}
	}
	again := s.rerun(t)
	if again.verdict == TimeLimit {
		return again
	}
	// It was no hang. Shrinking passed over every other kind of failure, and a search skips
	// the inputs that have been tried, so they must count as untried again.
	forget()
	if again.verdict != "" {
		s.remember(again)
		s.shortLimit = max(s.shortLimit, 2*again.outcome.CPU) // or a slow program would often seem to hang
	}
	return again.unlessAccepted()
}

// rerun runs a trial again in a new process, at the full time limit.
func (s *session) rerun(t *trial) *trial {
	if t.verdict == TimeLimit {
		defer s.begin(Rerunning)()
	}
	again := s.run(s.ctx, &t.test, s.fullJob())
	s.compareWithCold(t, again)
	s.record(again)
	return again
}
