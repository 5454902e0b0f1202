// Package keeper runs a program so that it cannot outlive this process.
//
// A killed process cannot clean up, and the kernel would signal only its direct child. So the program
// runs under a keeper: a copy of this program that watches a pipe from us, and ends the program and its
// children when that pipe closes, for whatever reason.
package keeper

import (
	"context"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
)

const (
	// keeperName, as the program's name, makes it a keeper. The home folder and the command follow.
	keeperName = "tenure-keeper"
	lifelineFD = 3
	// grace is the time that a program has to end after its input has closed, and again after SIGTERM.
	grace = 500 * time.Millisecond
)

// A keeper's exit codes for a program that ended by itself with an error, or never began.
const (
	ExitFailed     = 126
	ExitNotStarted = 127
)

// Command prepares a keeper for a program. It ends the program once the other end of the lifeline, a
// pipe, has closed, and removes the home folder when the program is gone.
func Command(home string, lifeline *os.File, program []string) (*exec.Cmd, error) {
	self, err := ownProgram()
	if err != nil {
		return nil, err
	}
	keeper := exec.Command(self)
	keeper.Args, keeper.ExtraFiles = append([]string{keeperName, home}, program...), []*os.File{lifeline}
	// In a group of its own, the keeper outlives a signal to ours.
	keeper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return keeper, nil
}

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
	child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
	child.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if child.Start() != nil {
		return ExitNotStarted
	}
	defer killOrphans()
	group := -child.Process.Pid
	defer func() { _ = syscall.Kill(group, syscall.SIGKILL) }() // It fails if the group is gone.

	ended := make(chan error, 1)
	go func() { ended <- child.Wait() }()
	select {
	case err := <-ended:
		if err != nil {
			return ExitFailed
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
