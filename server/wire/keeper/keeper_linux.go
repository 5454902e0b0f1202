package keeper

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const patience = 2 * time.Second

// ownProgram stays right even after an upgrade has replaced the file.
func ownProgram() (string, error) { return "/proc/self/exe", nil }

// adoptOrphans makes the keeper the parent of each descendant that loses its own, even outside the group.
func adoptOrphans() {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // Without it, the group is still ended.
}

// killOrphans ends one generation after another. It gives up on a process that it may not signal.
func killOrphans() {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		reaped, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
		if err == syscall.ECHILD {
			return
		}
		if reaped > 0 {
			continue
		}
		for _, pid := range children() {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
		time.Sleep(time.Millisecond)
	}
}

func children() []int {
	var pids []int
	ours := []byte("\nPPid:\t" + strconv.Itoa(os.Getpid()) + "\n")
	files, _ := filepath.Glob("/proc/[0-9]*/status") // The pattern is valid.
	for _, file := range files {
		status, _ := os.ReadFile(file) // A process may end at any time.
		if pid, err := strconv.Atoi(filepath.Base(filepath.Dir(file))); err == nil && bytes.Contains(status, ours) {
			pids = append(pids, pid)
		}
	}
	return pids
}
