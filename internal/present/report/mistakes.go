package report

import (
	"fmt"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/search/problem"
)

// matches words the hint for a program whose outputs all fit a mistake.
func matches(m mistake.Mistake) i18n.Text {
	switch m.Kind {
	case mistake.StartIsGoal:
		return i18n.T("your answers match this puzzle, except when the start is already the goal",
			"출발 칸이 곧 도착 칸인 경우만 빼면 답이 모두 맞습니다")
	case mistake.NoRoute:
		return i18n.T("your answers match this puzzle, except when there is no route; see what is to be printed then",
			"갈 수 없는 경우만 빼면 답이 모두 맞습니다. 그때 무엇을 출력해야 하는지 확인하세요")
	case mistake.CycleMissed:
		return i18n.T("your answers match this puzzle, except when a cycle improves the cost for ever; "+
			"see how to find one, and what is to be printed then",
			"돌 때마다 비용이 좋아지는 사이클이 있는 경우만 빼면 답이 모두 맞습니다. 그런 사이클을 찾는 방법과 그때의 출력을 확인하세요")
	case mistake.TooFewRounds:
		return i18n.T("your answers match Bellman-Ford with one round too few: a route through n nodes needs "+
			"n - 1 rounds, so only a change in round n shows a cycle",
			"프로그램의 답은 벨만-포드를 한 번 덜 반복했을 때의 답과 모두 일치합니다. 정점 n개를 지나는 경로에는 n - 1번이 필요하므로, "+
				"n번째에도 값이 바뀌어야 사이클입니다")
	case mistake.GreedyByPrice:
		return i18n.T("your answers match always making the move that is best just then; "+
			"a worse move may lead to a better sum",
			"프로그램의 답은 매번 당장 가장 좋은 이동을 골랐을 때의 답과 모두 일치합니다. 지금 손해를 봐야 합이 더 좋아질 수도 있습니다")
	case mistake.DepthFirst:
		return i18n.T(
			"your answers match a search that takes the newest cell first, from a stack; only a queue meets "+
				"the cells in order of distance",
			"프로그램의 답은 가장 나중에 넣은 칸부터 꺼내는 스택 탐색의 답과 모두 일치합니다. 가까운 칸부터 방문하려면 큐가 필요합니다")
	}
	if m.Search != "" {
		return i18n.T("your answers match this puzzle %s, in the search %s",
			"프로그램의 답은 %[2]s 탐색에서 %[1]s 때의 답과 모두 일치합니다", change(m), code(m.Search))
	}
	return i18n.T("your answers match this puzzle %s", "프로그램의 답은 %s 때의 답과 모두 일치합니다", change(m))
}

// change completes "this puzzle ...". The Korean ends before 때.
func change(m mistake.Mistake) i18n.Text {
	var names []string
	for _, name := range m.Names {
		names = append(names, code(name))
	}
	name := strings.Join(names, ", ")
	move := i18n.T("the move %s", "%s 이동의", name)
	if name == "" {
		move = i18n.T("every move", "모든 이동의")
	}

	switch m.Kind {
	case mistake.OnlyFirstStart:
		return i18n.T("with only the first of several starts", "여러 출발 칸 중 첫 번째에서만 시작했을")
	case mistake.OnlyFirstSource:
		return i18n.T("with %s spreading from only the first of its starts", "%s의 탐색이 첫 번째 출발 칸에서만 퍼질", name)

	case mistake.SumForBottleneck:
		return i18n.T("with a route costing the sum of its moves, where only its worst move counts",
			"경로에서 가장 나쁜 이동 하나만 보지 않고 비용을 모두 더했을")
	case mistake.BottleneckReversed:
		return i18n.T("with the least and the greatest exchanged", "최솟값과 최댓값을 서로 바꿔 구했을")
	case mistake.LeastForGreatest:
		return i18n.T("with the least sum in place of the greatest", "합의 최댓값 대신 최솟값을 구했을")
	case mistake.CycleOutOfReachCounted:
		return i18n.T("with an improving cycle counted even if no route from the start leads to it",
			"출발점에서 갈 수 없는 사이클까지 비용을 끝없이 개선하는 것으로 쳤을")

	case mistake.TieIncluded:
		return i18n.T("with %s true also when its two sides are equal", "%s에서 양쪽이 같은 경우도 참으로 쳤을", name)
	case mistake.TieExcluded:
		return i18n.T("with %s false when its two sides are equal", "%s에서 양쪽이 같은 경우를 거짓으로 쳤을", name)
	case mistake.LastOfTies:
		return i18n.T("with the last of several equally good choices in place of the first",
			"똑같이 좋은 후보 중 첫 번째가 아니라 마지막 것을 골랐을")

	case mistake.EdgesBothWays:
		return i18n.T("with every edge usable both ways", "모든 간선을 양방향으로 썼을")
	case mistake.EdgesReversed:
		return i18n.T("with every edge taken the wrong way round", "모든 간선의 방향을 거꾸로 썼을")
	case mistake.EdgesOneWay:
		return i18n.T("with each edge usable only one way, as it is written", "간선을 적힌 방향으로만 썼을")
	case mistake.OnlyLastParallelEdge:
		return i18n.T("with only the last of the edges between the same two nodes", "같은 두 정점을 잇는 간선 중 마지막 것만 썼을")
	case mistake.OnlyFirstParallelEdge:
		return i18n.T("with only the first of the edges between the same two nodes", "같은 두 정점을 잇는 간선 중 첫 번째만 썼을")
	case mistake.FreeEdgesDropped:
		return i18n.T("without the edges that cost 0", "비용이 0인 간선을 뺐을")
	case mistake.LoopsDropped:
		return i18n.T("without the edges from a node to itself", "자기 자신으로 가는 간선을 뺐을")

	case mistake.DiagonalsAdded:
		return i18n.T("with diagonal steps allowed too", "대각선으로도 움직일 수 있을")
	case mistake.DiagonalsDropped:
		return i18n.T("without the diagonal steps", "대각선 이동을 뺐을")
	case mistake.StepDropped, mistake.MapStepDropped:
		return i18n.T("without the step %s", "%s 이동을 뺐을", step(m))
	case mistake.OnlyDownAndRight:
		return i18n.T("with steps only down and to the right", "아래쪽과 오른쪽으로만 움직일")
	case mistake.NegativeIndex:
		return i18n.T("with a step off the first row or column coming in at the last, as a negative index does",
			"음수 인덱스처럼 첫 행이나 첫 열을 벗어나면 반대쪽 끝으로 이어질")
	case mistake.RowsRunOn:
		return i18n.T("with the end of each row running into the next", "한 행의 끝이 다음 행의 처음으로 이어질")
	case mistake.SidesSwapped:
		return i18n.T("with the number of rows and the number of columns swapped", "행의 수와 열의 수를 바꿔 읽었을")

	case mistake.MoveDropped:
		return i18n.T("without the move %s", "%s 이동을 뺐을", name)
	case mistake.MoveSkipped:
		return i18n.T("with the move %s skipped wherever %s is possible", "%[2]s 이동이 가능한 곳에서 %[1]s 이동을 건너뛰었을",
			names[0], names[1])
	case mistake.RangeShortAtEnd:
		return i18n.T("with the range of %s one short at its end", "%s 범위가 끝에서 하나 모자랄", move)
	case mistake.RangeShortAtStart:
		return i18n.T("with the range of %s one short at its start", "%s 범위가 앞에서 하나 모자랄", move)
	case mistake.RangeOnlyFirst:
		return i18n.T("with the range of %s reduced to its first value", "%s 범위에서 첫 값만 쓸", move)
	case mistake.RangeOnlyLast:
		return i18n.T("with the range of %s reduced to its last value", "%s 범위에서 마지막 값만 쓸", move)
	case mistake.RangeTooLong:
		return i18n.T("with the range of %s one too long", "%s 범위가 하나 더 길", move)

	case mistake.MoveCosts:
		return i18n.T("with %s costing %d", "%s 비용이 %d일", move, m.Number)
	case mistake.MoveCostsMore:
		return i18n.T("with %s costing 1 more", "%s 비용이 1 더 클", move)
	case mistake.MoveCostsLess:
		return i18n.T("with %s costing 1 less", "%s 비용이 1 더 작을", move)
	case mistake.AllMovesCostOne:
		return i18n.T("with every move costing 1", "모든 이동의 비용이 1일")
	case mistake.AnswerTooSmall:
		return i18n.T("with every answer one too small", "모든 답이 1 작을")
	case mistake.AnswerTooLarge:
		return i18n.T("with every answer one too large", "모든 답이 1 클")

	case mistake.OneMarkForACell:
		return i18n.T("with one visited mark for a cell, whatever the value of %s",
			"%s의 값과 상관없이 칸마다 방문 표시를 하나만 두었을", name)
	case mistake.StateLimitTooHigh:
		return i18n.T("with %s allowed to be one greater", "%s의 한도가 1 더 클", name)
	case mistake.StateLimitTooLow:
		return i18n.T("with the limit of %s one too low", "%s의 한도가 1 모자랄", name)
	case mistake.StateNeverChanges:
		return i18n.T("with %s never changing", "%s의 값이 바뀌지 않을", name)

	case mistake.WithinTooStrict:
		return i18n.T("with the limit itself counted as too late", "제한과 같은 비용을 늦은 것으로 쳤을")
	case mistake.WithinTooGenerous:
		return i18n.T("with the limit one too generous", "제한이 1 더 넉넉할")
	case mistake.TieIsSafe:
		return i18n.T("with arriving just at the deadline counted as safe", "시한과 동시에 도착해도 안전하다고 쳤을")
	case mistake.NoDeadlineIsZero:
		return i18n.T("with a cell that has no deadline closed from time 0", "시한이 없는 칸을 0초에 막힌 것으로 쳤을")
	case mistake.DeadlinesTooEarly:
		return i18n.T("with every deadline one too early", "모든 시한이 1 이를")

	case mistake.NoCellsRightOfEnds:
		return i18n.T("without the cells to the right of the start and the goal", "출발 칸과 도착 칸보다 오른쪽에 있는 칸을 뺐을")
	case mistake.NoCellsLeftOfEnds:
		return i18n.T("without the cells to the left of the start and the goal", "출발 칸과 도착 칸보다 왼쪽에 있는 칸을 뺐을")
	case mistake.OnlyCellsBetweenEnds:
		return i18n.T("with only the cells between the start and the goal", "출발 칸과 도착 칸 사이의 칸만 쓸")
	case mistake.NoLandingRightOfGoal:
		return i18n.T("with no move landing to the right of the goal", "도착 칸보다 오른쪽으로 가는 이동을 막았을")
	case mistake.NoLandingLeftOfGoal:
		return i18n.T("with no move landing to the left of the goal", "도착 칸보다 왼쪽으로 가는 이동을 막았을")
	case mistake.NoLandingLeftOfStart:
		return i18n.T("with no move landing to the left of the start", "출발 칸보다 왼쪽으로 가는 이동을 막았을")
	case mistake.NoLandingRightOfStart:
		return i18n.T("with no move landing to the right of the start", "출발 칸보다 오른쪽으로 가는 이동을 막았을")
	case mistake.CellsEndTooSoon:
		return i18n.T("with the cells ending too soon: the best route goes further out than your search does",
			"탐색 범위를 너무 일찍 끊어서, 더 멀리 나갔다가 돌아오는 경로를 놓쳤을")
	}
	return i18n.Text{}
}

// step speaks of rows and columns if the input has a map, which shows which is which.
func step(m mistake.Mistake) i18n.Text {
	onAMap := map[string]i18n.Text{
		"[-1 0]": i18n.T("up a row", "위쪽 행으로 가는"),
		"[1 0]":  i18n.T("down a row", "아래쪽 행으로 가는"),
		"[0 -1]": i18n.T("left a column", "왼쪽 열로 가는"),
		"[0 1]":  i18n.T("right a column", "오른쪽 열로 가는"),
	}
	if name, ok := onAMap[fmt.Sprint(m.Step)]; ok && m.Kind == mistake.MapStepDropped {
		return name
	}
	return i18n.Plain(problem.FormatPoint(m.Step))
}
