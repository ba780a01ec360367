// Package kernel holds the engines' inner loops, on plain slices and integers. It knows nothing
// of puzzles or expressions, so the library's plain calls can end here too.
//
//	FreeDoubling        the descent, when doubling is free
//	Reach, ReachStream  the farthest reach
//	Sweep               the stride-class sweep
//	Wave, StateWave     the wave, without states and with them
//	Regions             the wave, for regions
//	Graph               breadth-first search and Dijkstra's algorithm on listed edges
//	PriorityFlood       the wave, for a bottleneck
//	Graph.FromEach      the same from many starts; AllPairs for a dense graph, Components for reach alone,
//	                    SurveyByBounds for the farthest alone
//	Nearest             Dijkstra's algorithm, for the nearest source outside any one group
//	Offers              the segment search
//
// These loops are written for the machine code that they become. Many avoid a branch on the data, which
// would be mispredicted half the time: they write a value in any case, and then count it only if it is new.
package kernel
