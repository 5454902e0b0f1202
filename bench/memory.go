package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// memory is a process's resident memory as Linux reports it, in megabytes of a million bytes.
type memory struct{ now, peak, ofFiles float64 }

func (m memory) String() string {
	return fmt.Sprintf("%.0f MB, of which %.0f MB are pages of the binary", m.now, m.ofFiles)
}

// mostMemory is the highest reading in a while, since an idle process still makes and collects garbage.
func mostMemory(ctx context.Context, pid int, while time.Duration) (most memory, err error) {
	for end := time.Now().Add(while); err == nil && time.Now().Before(end); {
		var held memory
		if held, err = memoryOf(pid); held.now > most.now {
			most = held
		}
		err = errors.Join(err, pause(ctx, 250*time.Millisecond))
	}
	return most, err
}

func memoryOf(pid int) (m memory, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return m, fmt.Errorf("memory is measured only on Linux: %w", err)
	}
	wanted := map[string]*float64{"VmRSS:": &m.now, "VmHWM:": &m.peak, "RssFile:": &m.ofFiles}
	for line := range strings.Lines(string(status)) {
		if fields := strings.Fields(line); len(fields) > 1 && wanted[fields[0]] != nil {
			kibibytes, err := strconv.ParseFloat(fields[1], 64)
			if err != nil {
				return m, err
			}
			*wanted[fields[0]] = kibibytes * 1024 / 1e6
		}
	}
	return m, nil
}
