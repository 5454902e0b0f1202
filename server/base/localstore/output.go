package localstore

import (
	"bytes"
	"log/slog"
	"sync"
)

const tailBytes = 2048

// output logs what a child prints, and keeps the end of it to explain a failure.
type output struct {
	log  *slog.Logger
	mu   sync.Mutex
	last []byte
}

func (o *output) Write(text []byte) (int, error) {
	o.log.Debug("store output", "text", string(bytes.TrimSpace(text)))
	o.mu.Lock()
	defer o.mu.Unlock()
	o.last = append(o.last, text...)
	o.last = o.last[max(0, len(o.last)-tailBytes):]
	return len(text), nil
}

func (o *output) tail() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return string(bytes.TrimSpace(o.last))
}
