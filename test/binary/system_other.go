//go:build !linux

package binary

import "syscall"

// endingWithParent can arrange nothing here: only Linux tells a child that its parent has gone.
func endingWithParent() *syscall.SysProcAttr { return &syscall.SysProcAttr{} }
