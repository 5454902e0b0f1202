// Package binary runs the built program, which TENURE_BINARY names, for tests and benchmarks.
package binary

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"sync"
	"syscall"
	"time"
)

// Patience is how long to wait for something that must happen.
const Patience = 90 * time.Second

// SetUpToken opens the set-up of every installation that is started here.
const SetUpToken = "the-set-up-token"

// Env is a process's variables.
type Env map[string]string

// Command is a run of the binary on a free loopback port. It inherits only PATH, so it can never
// reach the stores or the data that the caller's own TENURE_ variables name.
func Command(env Env, args ...string) (*exec.Cmd, error) {
	program := os.Getenv("TENURE_BINARY")
	if program == "" {
		return nil, errors.New("set TENURE_BINARY to the full path of bin/tenure, as make does")
	}
	command := exec.Command(program, args...)
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "TENURE_ADDR=127.0.0.1:0", "TENURE_SETUP_TOKEN=" + SetUpToken}
	for name, value := range env {
		command.Env = append(command.Env, name+"="+value)
	}
	command.SysProcAttr = endingWithParent()
	return command, nil
}

// Process is a command that was started.
type Process struct {
	command *exec.Cmd
	output  output
	ended   chan struct{}
	err     error // Set before ended is closed.
}

// Start starts a command, and keeps all that it prints.
func Start(command *exec.Cmd) (*Process, error) {
	p := &Process{command: command, ended: make(chan struct{})}
	command.Stdout, command.Stderr = &p.output, &p.output
	started := make(chan error)
	go func() {
		// Linux takes the starting thread for the parent, and signals the child when that ends.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := command.Start()
		if started <- err; err == nil {
			p.err = command.Wait()
			close(p.ended)
		}
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	return p, nil
}

// PID is the process's id.
func (p *Process) PID() int { return p.command.Process.Pid }

// Output is all that the process has printed and logged.
func (p *Process) Output() string { return p.output.String() }

// Printed waits for a pattern in the output, and returns its last group.
func (p *Process) Printed(pattern string) (string, error) {
	wanted := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(Patience); ; time.Sleep(5 * time.Millisecond) {
		over := p.hasEnded() || time.Now().After(deadline)
		if match := wanted.FindStringSubmatch(p.Output()); match != nil {
			return match[len(match)-1], nil
		}
		if over {
			return "", fmt.Errorf("the process never printed %q:\n%s", pattern, p.Output())
		}
	}
}

// URL waits until the process says where it serves.
func (p *Process) URL() (string, error) { return p.Printed(`is running at (\S+)\n`) }

// Ended is closed when the process is gone.
func (p *Process) Ended() <-chan struct{} { return p.ended }

// Signal sends a signal, unless the process has ended.
func (p *Process) Signal(signal syscall.Signal) { _ = p.command.Process.Signal(signal) }

// Kill is kill -9. It returns when the process is gone.
func (p *Process) Kill() {
	p.Signal(syscall.SIGKILL)
	<-p.ended
}

// Stop asks the process to end, and waits for it.
func (p *Process) Stop() error {
	p.Signal(syscall.SIGTERM)
	return p.Wait()
}

// Wait fails unless the process ends with status 0. One that does not end is killed.
func (p *Process) Wait() error {
	select {
	case <-p.ended:
	case <-time.After(Patience):
		p.Kill()
	}
	if p.err != nil {
		return fmt.Errorf("%w:\n%s", p.err, p.Output())
	}
	return nil
}

func (p *Process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(more []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(more)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}
