//go:build !linux

package launcher

// Here, a process cannot close its environment to others of its user.
func conceal() error { return nil }
