//go:build !linux

package localstore

import "syscall"

const (
	foldersPassByDescriptor = false
	unicodeLocale           = "en_US.UTF-8"
)

// endWithParent has no means here: children outlive a killed parent, and the next Start stops them.
func endWithParent(*syscall.SysProcAttr, syscall.Signal) {}
