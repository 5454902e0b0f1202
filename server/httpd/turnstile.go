package httpd

import (
	"context"
	"sync"
)

const (
	uploadsAtOnce    = 8
	ownUploadsAtOnce = 2
)

// turnstile bounds the memory that files on their way in take. One person gets only a share of it,
// so that a slow line holds up nobody else.
type turnstile struct {
	all chan struct{}
	// own has a channel for each account.
	own sync.Map
}

// enter waits for a person's turn, which lasts until leave is called.
func (t *turnstile) enter(ctx context.Context, accountID string) (leave func(), err error) {
	stored, _ := t.own.LoadOrStore(accountID, make(chan struct{}, ownUploadsAtOnce))
	own := stored.(chan struct{})
	select {
	case own <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	select {
	case t.all <- struct{}{}:
		return func() { <-t.all; <-own }, nil
	case <-ctx.Done():
		<-own
		return nil, ctx.Err()
	}
}
