package report

import (
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/suite"
)

// finding words a hint or a note, as a sentence without its capital and its full stop.
func finding(f judge.Finding) i18n.Text {
	switch f := f.(type) {
	case judge.Matches:
		return matches(f.Mistake)
	case judge.NotCleared:
		return i18n.T(
			"each of these cases is answered rightly when it comes alone, so something is not cleared between cases",
			"각 케이스를 따로 주면 모두 맞습니다. 케이스 사이에 초기화하지 않은 것이 있습니다")
	case judge.WrongWhenLarge:
		return i18n.T(
			"your answers are right up to a cost of %s, and wrong from %s on: an infinity is too small, or a "+
				"sum passes 32 bits",
			"비용이 %s까지인 입력은 맞고 %s부터는 틀립니다. 무한대로 쓴 값이 너무 작거나 합이 32비트를 넘습니다",
			term.Grouped(f.MostRight), term.Grouped(f.LeastWrong))
	case judge.DeepRecursion:
		return i18n.T(
			"the recursion goes too deep; a long route or region needs a queue or a stack of your own, or a "+
				"higher limit",
			"재귀가 너무 깊어집니다. 긴 경로나 넓은 영역은 큐나 스택을 직접 쓰거나 재귀 한도를 높여야 합니다")

	case judge.ReadsInputFile:
		return i18n.T(
			"the program reads the file input.txt, which was provided here; a real judge gives only standard input",
			"프로그램이 input.txt 파일을 읽습니다. 여기서는 그 파일을 만들어 주었지만, 실제 채점기는 표준 입력만 줍니다")
	case judge.WritesFile:
		return i18n.T("the program writes the file %s; a judge reads only standard output",
			"프로그램이 %s 파일에 씁니다. 채점기는 표준 출력만 읽습니다", term.Quote(f.Name))
	case judge.NamesFile:
		return i18n.T("the program names the file %s, which is not there; a judge gives only standard input",
			"프로그램이 %s 파일을 쓰려 하지만 그런 파일은 없습니다. 채점기는 표준 입력만 줍니다", term.Quote(f.Name))
	case judge.ReadsNothing:
		return i18n.T("the program never reads standard input", "프로그램이 표준 입력을 전혀 읽지 않습니다")
	case judge.PrintsNothing:
		return i18n.T("the program printed nothing, for any input", "어떤 입력을 주어도 아무것도 출력하지 않습니다")
	case judge.PrintsTheSame:
		return i18n.T("the program printed the same thing for every input", "어떤 입력을 주어도 출력이 같습니다")
	case judge.PrintsExtra:
		return i18n.T(
			"the answers are right, but there is extra output, such as a prompt or a debug line; print the "+
				"answer alone",
			"답은 맞지만 입력 안내 문구나 디버그 출력 같은 것이 함께 나옵니다. 답만 출력하세요")
	case judge.BadExitStatus:
		return badExitStatus(f)
	case judge.MemoryFault:
		return memoryFault(f)
	case judge.ToolchainRemark:
		return f.Text

	case judge.Waits:
		return i18n.T("the program was waiting, not working: it sleeps, or blocks on something that never comes",
			"프로그램이 계산하지 않고 기다리기만 했습니다. sleep을 하거나, 오지 않는 것을 기다리고 있습니다")
	case judge.Growth:
		return growth(f)

	case judge.Skipped:
		return Skipped(f.Skipped)
	case judge.Starved:
		return Starved(f.Tests, f.Promise)
	case judge.ShrinkingStopped:
		return i18n.T("shrinking stopped at its bound, so this input may well get smaller by hand",
			"입력 줄이기가 한도에 닿아 멈췄습니다. 손으로 더 줄일 수 있을지도 모릅니다")
	case judge.Interrupted:
		return i18n.T("judging was stopped; this is the smallest failure found until then",
			"채점이 중단되었습니다. 그때까지 찾은 가장 작은 입력입니다")
	}
	return i18n.Text{}
}

func badExitStatus(f judge.BadExitStatus) i18n.Text {
	if f.VoidMain {
		return i18n.T(
			"the output is right, and the exit status is the only fault: `void main` leaves it to chance, "+
				"so write `int main` and return 0",
			"출력은 맞고 종료 코드만 문제입니다. `void main`은 종료 코드가 제멋대로이니 `int main`으로 쓰고 0을 반환하세요")
	}
	return i18n.T("the output is right, and the exit status is the only fault: a judge takes any but 0 for a crash",
		"출력은 맞고 종료 코드만 문제입니다. 채점기는 0이 아닌 종료 코드를 오류로 봅니다")
}

func memoryFault(f judge.MemoryFault) i18n.Text {
	const wholeInput = 60
	place := term.Short(f.Place, 200)
	if f.Test == nil {
		return i18n.T("a build with sanitizers stops at %s", "새니타이저 빌드는 다음 위치에서 멈춥니다: %s", place)
	}
	input := i18n.Plain("`" + oneLine(f.Test.Input, 3*wholeInput) + "`")
	if len(f.Test.Input) > wholeInput {
		input = i18n.T("`%s` (%s of `hop tests`)", "`%s` (`hop tests`의 %s)", oneLine(f.Test.Input, 40), f.Test.Name())
	}
	return i18n.T("the program is right only by luck. On the input %s, a build with sanitizers stops at %s",
		"운 좋게 맞은 것입니다. 입력 %s에서 새니타이저 빌드가 다음 위치에서 멈춥니다: %s", input, place)
}

func growth(f judge.Growth) i18n.Text {
	passed := i18n.T("the program passed %s other inputs, the slowest in %v",
		"다른 입력 %s개는 통과했고, 그중 가장 오래 걸린 것은 %v입니다", term.Grouped(f.Passes), rounded(f.Slowest))
	if len(f.Halved) == 0 {
		return passed
	}
	var times []string
	for _, d := range f.Halved {
		times = append(times, rounded(d).String())
	}
	return i18n.T("%s. With this input's sizes halved, and halved again, it took %s",
		"%s. 이 입력의 크기를 절반씩 줄여 가며 잰 시간은 차례로 %s입니다", passed, strings.Join(times, ", "))
}

// Skipped says which inputs a suite or a run had to leave out.
func Skipped(s suite.Skipped) i18n.Text {
	return i18n.T("legal inputs left out for want of a right answer: %s. The first is `%s`, because: %s",
		"조건에 맞는데도 정답을 구하지 못해 제외한 입력이 %s개 있습니다. 첫 번째는 `%s`이고, 이유는 다음과 같습니다: %s",
		term.Grouped(s.Count), oneLine(s.Input, 60), s.Why)
}

// Starved says that a promise has kept a suite small.
func Starved(tests int, promise suite.Promise) i18n.Text {
	return i18n.T(
		"the suite has only %s tests and lacks large ones, since few inputs were found that keep the promise "+
			"on line %d, `%s`; give `example` lines that keep it",
		"테스트가 %s개뿐이고 큰 입력이 빠져 있습니다. %d번째 줄의 조건 `%s`에 맞는 입력을 거의 찾지 못했기 때문입니다. "+
			"조건에 맞는 `example`을 더 적어 주세요",
		term.Grouped(tests), promise.Line, term.Short(promise.Text, 80))
}
