package localstore

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

const stopTimeout = time.Minute

// childEnvironment is all that a child gets: ours holds keys and passwords.
var childEnvironment = []string{"PATH=/usr/bin:/bin", "LC_ALL=C", "TZ=UTC"}

// command describes a child.
type command struct {
	name    string
	program string
	// folders are those that the child works in. args gets the child's own paths to them, in order.
	folders    []string
	args       func(folders []string) []string
	owner      account
	pidFile    string
	stopSignal syscall.Signal
	log        *slog.Logger
}

// process is a child that was started.
type process struct {
	name   string
	cmd    *exec.Cmd
	output *output
	done   chan struct{}
	err    error // Set before done is closed.
}

// spawn first waits for whatever an earlier child with the same pid file has left running.
func (c command) spawn(ctx context.Context) (*process, error) {
	lock, err := lockPIDFile(ctx, c.pidFile, c.stopSignal)
	if err != nil {
		return nil, fmt.Errorf("start %s: %w", c.name, err)
	}
	defer lock.Close()

	inherited := []*os.File{lock}
	paths := make([]string, len(c.folders))
	for i, dir := range c.folders {
		paths[i] = dir
		if c.owner.isCurrent() || !foldersPassByDescriptor {
			continue
		}
		// An open folder lets the unprivileged child into that one place, with no right to those above.
		opened, err := os.Open(dir)
		if err != nil {
			return nil, fmt.Errorf("start %s: %w", c.name, err)
		}
		defer opened.Close()
		paths[i] = fmt.Sprintf("/proc/self/fd/%d", 3+len(inherited))
		inherited = append(inherited, opened)
	}

	p := &process{name: c.name, output: &output{log: c.log.With("store", c.name)}, done: make(chan struct{})}
	p.cmd = c.build(paths, inherited, p.output)
	started := make(chan error)
	go p.run(c.pidFile, started)
	err = <-started
	if errors.Is(err, fs.ErrPermission) && !c.owner.isCurrent() {
		return nil, fmt.Errorf("start %s as the unprivileged user %d; install it where every user may run it: %w", c.name, c.owner.uid, err)
	}
	if err != nil {
		return nil, fmt.Errorf("start %s: %w", c.name, err)
	}
	return p, nil
}

func (c command) build(paths []string, inherited []*os.File, out *output) *exec.Cmd {
	cmd := exec.Command(c.program, c.args(paths)...)
	cmd.Dir = "/"
	cmd.Env = childEnvironment
	cmd.ExtraFiles = inherited
	cmd.Stdout, cmd.Stderr = out, out
	cmd.WaitDelay = time.Second
	// In a group of its own the child misses the terminal's Ctrl+C, and serves until we are done.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	endWithParent(cmd.SysProcAttr, c.stopSignal)
	if !c.owner.isCurrent() {
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: uint32(c.owner.uid), Gid: uint32(c.owner.gid)}
	}
	return cmd
}

// run keeps its thread for the child's whole life, since Linux takes that thread for the parent.
func (p *process) run(pidFile string, started chan<- error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := p.cmd.Start(); err != nil {
		started <- err
		return
	}
	err := writePID(pidFile, p.cmd.Process.Pid)
	if err != nil {
		_ = p.cmd.Process.Kill()
	}
	started <- err
	p.err = p.cmd.Wait()
	_ = os.Truncate(pidFile, 0) // The id is free for others now. The next start truncates too.
	close(p.done)
}

// stop returns when the child is gone. One that ignores the signal is killed.
func (p *process) stop(signal syscall.Signal) error {
	_ = p.cmd.Process.Signal(signal) // It may have gone by now.
	select {
	case <-p.done:
		return nil
	case <-time.After(stopTimeout):
		_ = p.cmd.Process.Kill()
		<-p.done
		return fmt.Errorf("%s did not stop within %s and was killed", p.name, stopTimeout)
	}
}

// failure explains a child that has ended, in its own last words.
func (p *process) failure() error {
	return fmt.Errorf("%s ended (%s):\n%s", p.name, p.cmd.ProcessState, p.output.tail())
}
