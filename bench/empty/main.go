// Command empty does nothing. Its start-up is the floor for any Go program's.
package main

func main() {}
