// Package run holds no code. Its folders build and run other people's programs, and know no puzzle's rules.
// From the top down:
//
//	runner     what the judge sees: a Runner takes a Job and gives an Outcome
//	toolchain  makes a Runner of a source file, with a file for each language
//	process    runs one command under limits, and ends all that it started
//	confine    keeps a command from other people's files and from the network
//	self       starts this executable again, as a helper of process and confine
package run
