package mcp

import (
	"context"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
)

// A killed process cannot clean up, and the kernel would signal only its direct child. So each
// server's program runs under a keeper: a copy of this program that watches a pipe from us, and ends
// the program and its children when that pipe closes, for whatever reason.

const (
	// keeperName, as the program's name, makes it a keeper. The home folder and the command follow.
	keeperName = "tenure-mcp-keeper"
	lifelineFD = 3
	// grace is the time that a program has to end after its input has closed, and again after SIGTERM.
	grace = 500 * time.Millisecond

	exitFailed     = 126
	exitNotStarted = 127
)

// A keeper never reaches main, so it runs none of the server.
func init() {
	if len(os.Args) >= 3 && os.Args[0] == keeperName {
		os.Exit(keep(os.Args[1], os.Args[2:]))
	}
}

func keep(home string, command []string) int {
	defer os.RemoveAll(home)
	wanted, dismiss := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP)
	syscall.CloseOnExec(lifelineFD)
	go func() {
		defer dismiss()
		_, _ = io.Copy(io.Discard, os.NewFile(lifelineFD, "lifeline")) // Only its end matters.
	}()

	adoptOrphans()
	child := exec.Command(command[0], command[1:]...)
	child.Stdin, child.Stdout = os.Stdin, os.Stdout
	child.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if child.Start() != nil {
		return exitNotStarted
	}
	defer killOrphans()
	group := -child.Process.Pid
	defer func() { _ = syscall.Kill(group, syscall.SIGKILL) }() // It fails if the group is gone.

	ended := make(chan error, 1)
	go func() { ended <- child.Wait() }()
	select {
	case err := <-ended:
		if err != nil {
			return exitFailed
		}
		return 0
	case <-wanted.Done():
	}
	for _, next := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		select {
		case <-ended: //nolint:errcheck // A program that was told to go may end as it likes.
			return 0
		case <-time.After(grace):
			_ = syscall.Kill(group, next)
		}
	}
	return 0
}
