package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const maxMemory = 1 << 30

// A child never reaches main, so it runs none of the server.
func init() {
	if len(os.Args) != 2 || os.Args[0] != childName {
		return
	}
	var result outcome
	var err error
	if result.Content, err = runJob(os.Args[1]); err != nil && !errors.As(err, &result.Problem) {
		result.Failure = err.Error()
	}
	if json.NewEncoder(os.Stdout).Encode(result) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

func runJob(argument string) (Content, error) {
	var work job
	if err := json.Unmarshal([]byte(argument), &work); err != nil {
		return Content{}, fmt.Errorf("decode the document reader's job: %w", err)
	}
	go work.enforceLimits()
	data, err := io.ReadAll(os.Stdin)
	if err != nil {
		return Content{}, fmt.Errorf("receive the document: %w", err)
	}
	switch work.Parser {
	case imageParser:
		return readImage(data)
	case thumbnailParser:
		return makeThumbnail(data, work.Side)
	case pdfParser:
		return readPDF(data, work.CacheDir)
	case officeParser:
		return readOffice(data)
	}
	return Content{}, fmt.Errorf("no document parser is named %q", work.Parser)
}

// enforceLimits runs in the child, so the limits hold even when the server has been killed.
func (j job) enforceLimits() {
	debug.SetMemoryLimit(j.Memory * 3 / 4)
	deadline := time.Now().Add(j.Time)
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for now := range time.Tick(10 * time.Millisecond) {
		metrics.Read(memory)
		if now.After(deadline) || memory[0].Value.Uint64()-memory[1].Value.Uint64() > uint64(j.Memory) {
			os.Exit(exitOverLimit)
		}
	}
}
