package binary

import "syscall"

// endingWithParent leaves no server behind when a test times out.
func endingWithParent() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
}
