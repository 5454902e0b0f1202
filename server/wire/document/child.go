package document

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// Go can neither stop a goroutine nor survive one that overflows its stack or exhausts memory.
// So each complex file is parsed by a fresh copy of this program, which can be killed,
// and whose memory is all returned when it ends.

const (
	// childName, as the program's name, makes it parse one file and end.
	childName   = "tenure-document-reader"
	maxChildren = 2
	maxTime     = time.Minute
	// exitPanic is the status with which the Go runtime ends a program that crashed.
	exitPanic = 2
	// exitOverLimit is the status with which a child gives up for want of time or memory.
	exitOverLimit = 3
)

var childSlots = make(chan struct{}, maxChildren)

type parserName string

const (
	imageParser     parserName = "image"
	thumbnailParser parserName = "thumbnail"
	pdfParser       parserName = "pdf"
	officeParser    parserName = "office"
)

// job is a child's argument. The file follows on its standard input.
type job struct {
	Parser parserName
	// Side is the size of a thumbnail.
	Side int
	// CacheDir is the user's cache folder, if there is one.
	CacheDir string
	Time     time.Duration
	Memory   int64
}

// outcome is a child's answer. Failure describes an error that is not the file's fault.
type outcome struct {
	Content Content
	Problem Problem
	Failure string
}

func inChild(ctx context.Context, work job, data []byte) (Content, error) {
	work.Time, work.Memory = maxTime, maxMemory
	work.CacheDir, _ = os.UserCacheDir()
	select {
	case childSlots <- struct{}{}:
		defer func() { <-childSlots }()
		return work.spawn(ctx, bytes.NewReader(data))
	case <-ctx.Done():
		return Content{}, ctx.Err()
	}
}

func (j job) spawn(ctx context.Context, file io.Reader) (Content, error) {
	program, err := ownProgram()
	if err != nil {
		return Content{}, fmt.Errorf("find the document reader: %w", err)
	}
	argument, err := json.Marshal(j)
	if err != nil {
		return Content{}, err
	}
	// The child keeps to its time by itself. This deadline is for one that has frozen.
	bounded, cancel := context.WithTimeout(ctx, j.Time+5*time.Second)
	defer cancel()
	child := exec.CommandContext(bounded, program)
	child.Args = []string{childName, string(argument)}
	child.Env = []string{} // none of the server's secrets
	child.Stdin = file
	answer, err := child.Output()

	switch status := child.ProcessState.ExitCode(); {
	case err == nil:
		return decodeOutcome(answer)
	case ctx.Err() != nil:
		return Content{}, ctx.Err()
	case status == exitOverLimit, bounded.Err() != nil:
		return Content{}, TooComplex
	case status == exitPanic:
		return Content{}, Damaged
	}
	return Content{}, fmt.Errorf("run the document reader: %w", err)
}

func decodeOutcome(answer []byte) (Content, error) {
	var result outcome
	if err := json.Unmarshal(answer, &result); err != nil {
		return Content{}, fmt.Errorf("decode the document reader's answer: %w", err)
	}
	switch {
	case result.Problem != "":
		return Content{}, result.Problem
	case result.Failure != "":
		return Content{}, errors.New(result.Failure)
	}
	return result.Content, nil
}

// ownProgram stays right on Linux even after an upgrade has replaced the file.
func ownProgram() (string, error) {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe", nil
	}
	return os.Executable()
}
