//go:build !linux

package keeper

import "os"

func ownProgram() (string, error) { return os.Executable() }

// Here, a descendant that has left the program's group is out of reach.

func adoptOrphans() {}
func killOrphans()  {}
