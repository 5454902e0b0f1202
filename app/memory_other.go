//go:build !linux

package app

// releaseBinary leaves the binary's pages to the system.
func releaseBinary() {}
