// Spellduel is a game master's companion for duels of magic.
package main

import (
	"errors"
	"os"
)

func main() {
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr, "dev", func(string) error { return errors.New("this build has no window") }))
}
