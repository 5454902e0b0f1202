package localstore

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// ErrInUse means that another Tenure runs its stores in the same data folder.
var ErrInUse = errors.New("the data folder is in use by another Tenure")

const (
	pollInterval = 10 * time.Millisecond
	// lockPatience covers the moment that a killed process needs to let go of its files.
	lockPatience = time.Second
)

// lockFolder holds the folder until unlock, or until this process ends.
func lockFolder(ctx context.Context, home folder) (*os.File, error) {
	path := home.file("tenure.lock")
	file, err := openLock(path)
	if err != nil {
		return nil, fmt.Errorf("cannot use the data folder; set TENURE_DATA_DIR to a folder that you may write to: %w", err)
	}
	err = awaitLock(ctx, file, lockPatience)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		err = fmt.Errorf("%w (process %d, in %s); stop that one, or set TENURE_DATA_DIR to another folder", ErrInUse, readPID(path), home.dir)
	}
	if err == nil {
		err = writePID(path, os.Getpid())
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// unlock does not rely on closing alone: a child that is just being forked shares the descriptor.
func unlock(file *os.File) error {
	return errors.Join(syscall.Flock(int(file.Fd()), syscall.LOCK_UN), file.Close())
}

// lockPIDFile returns the locked file for a new child to inherit. The lock lasts while that
// child or any descendant lives. So a held lock proves that there are orphans, which a
// process id, being reused, cannot. They are sent stop, and waited for.
func lockPIDFile(ctx context.Context, path string, stop syscall.Signal) (*os.File, error) {
	file, err := openLock(path)
	if err != nil {
		return nil, err
	}
	err = awaitLock(ctx, file, 0)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		if pid := readPID(path); pid > 1 {
			_ = syscall.Kill(pid, stop) // It may have gone by now.
		}
		err = awaitLock(ctx, file, stopTimeout)
	}
	if errors.Is(err, syscall.EWOULDBLOCK) {
		err = fmt.Errorf("processes of an earlier run still hold %s; end them and start again", path)
	}
	if err == nil {
		err = os.Truncate(path, 0)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// openLock opens for reading only, so that a child cannot write another process's id.
func openLock(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDONLY|os.O_CREATE|syscall.O_NOFOLLOW, 0o600)
}

// awaitLock fails with EWOULDBLOCK when the file is still locked after patience.
func awaitLock(ctx context.Context, file *os.File, patience time.Duration) error {
	deadline := time.Now().Add(patience)
	for {
		err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
		if !errors.Is(err, syscall.EWOULDBLOCK) || !time.Now().Before(deadline) {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}

func writePID(path string, pid int) error {
	return os.WriteFile(path, fmt.Appendln(nil, pid), 0o600)
}

// readPID gives 0 when the file names no process.
func readPID(path string) int {
	text, _ := os.ReadFile(path)
	pid, _ := strconv.Atoi(strings.TrimSpace(string(text)))
	return pid
}
