package suite

import (
	"iter"
	"math"

	"github.com/hopline/hopline/internal/inputs/generate"
)

// answeredAtOnce is how many large inputs a program may be answering while the next is made.
const answeredAtOnce = 2

func (m *maker) makeLarge() error {
	m.takeLarge(m.inputs.Large)
	m.takeLarge(m.inputs.Hardest(m.outputOf))
	m.takeVariedLarge()
	return nil
}

// takeLarge adds all of some inputs. Which come next depends on the work that those before them took, so
// only a Foreseer's answers can be waited for later. The tests are the same either way.
func (m *maker) takeLarge(inputs iter.Seq[*generate.Input]) {
	if m.foreseer == nil {
		m.take(Large, inputs, math.MaxInt)
		return
	}
	var underWay []func()
	for in := range inputs {
		m.inputs.Charge(m.foreseer.WorkOn(in.Text))
		if len(underWay) == answeredAtOnce {
			underWay[0]()
			underWay = underWay[1:]
		}
		underWay = append(underWay, m.startLarge(in))
	}
	for _, finish := range underWay {
		finish()
	}
}

// startLarge asks for an answer, and returns a function that waits for it and adds the test.
func (m *maker) startLarge(in *generate.Input) (finish func()) {
	c := &candidate{Input: in}
	answered := make(chan error, 1)
	go func() {
		var err error
		c.answer, err = m.Oracle.Answer(m.ctx, in.Text)
		answered <- err
	}()
	return func() {
		if err := <-answered; err != nil {
			m.leaveOut(in, err)
			return
		}
		m.add(Large, c)
	}
}
