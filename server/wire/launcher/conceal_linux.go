package launcher

import "golang.org/x/sys/unix"

// conceal closes this process's environment and memory, which hold the key, to other processes of its user.
func conceal() error { return unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0) }
