package localstore

import "syscall"

const (
	// foldersPassByDescriptor says that a child can use an inherited folder through /proc/self/fd.
	foldersPassByDescriptor = true
	unicodeLocale           = "C.UTF-8"
)

// endWithParent has the kernel signal the child when the thread that started it is gone.
func endWithParent(attributes *syscall.SysProcAttr, signal syscall.Signal) {
	attributes.Pdeathsig = signal
}
