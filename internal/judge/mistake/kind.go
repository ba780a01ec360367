package mistake

// A Kind is a sort of mistake, whatever the puzzle.
type Kind int

// The kinds. One that concerns a move, a state or a search has its name in Mistake.Names.
const (
	// The ends of a route.
	StartIsGoal Kind = iota // wrong just when the start is the goal
	NoRoute                 // wrong just when there is no route
	OnlyFirstStart
	OnlyFirstSource // of a named search

	// Objectives, and cycles that improve a sum.
	SumForBottleneck
	BottleneckReversed // the least of the dearest prices for the greatest of the cheapest, or the other way
	LeastForGreatest
	CycleOutOfReachCounted
	CycleMissed // wrong just when there is such a cycle
	TooFewRounds
	GreedyByPrice

	// Ties.
	TieIncluded // in the comparison that Names has the text of
	TieExcluded
	LastOfTies

	// Lists of edges. From here to RowsRunOn, a mistake is in how the input is read as a graph.
	EdgesBothWays
	EdgesReversed
	EdgesOneWay
	OnlyLastParallelEdge
	OnlyFirstParallelEdge
	FreeEdgesDropped
	LoopsDropped

	// Grids.
	DiagonalsAdded
	DiagonalsDropped
	StepDropped
	MapStepDropped // on a map, which shows which way is up
	OnlyDownAndRight
	NegativeIndex
	RowsRunOn
	SidesSwapped

	// Moves. A mistake in a range with no name is in the range of every move.
	MoveDropped
	MoveSkipped // the first move named, wherever the second is possible
	RangeShortAtEnd
	RangeShortAtStart
	RangeOnlyFirst
	RangeOnlyLast
	RangeTooLong

	// Costs.
	MoveCosts // Number
	MoveCostsMore
	MoveCostsLess
	AllMovesCostOne
	AnswerTooSmall
	AnswerTooLarge

	// State.
	OneMarkForACell
	StateLimitTooHigh
	StateLimitTooLow
	StateNeverChanges

	// Limits on the cost.
	WithinTooStrict
	WithinTooGenerous
	TieIsSafe
	NoDeadlineIsZero
	DeadlinesTooEarly

	// The cells of a line.
	NoCellsRightOfEnds
	NoCellsLeftOfEnds
	OnlyCellsBetweenEnds
	NoLandingRightOfGoal
	NoLandingLeftOfGoal
	NoLandingLeftOfStart
	NoLandingRightOfStart
	CellsEndTooSoon

	// Methods.
	DepthFirst
	Greedy
	CostFixedWhenQueued

	Kinds // how many there are
)

// CanBeNamed reports whether outputs that match the mistake are evidence of it. The
// others have too many versions for that, and only serve to pick inputs.
func (m Mistake) CanBeNamed() bool { return m.Kind != Greedy && m.Kind != CostFixedWhenQueued }

// isOfTheInput reports whether a mistake of this kind is likely to be in all of a program's searches at once.
func (k Kind) isOfTheInput() bool { return EdgesBothWays <= k && k <= RowsRunOn }
