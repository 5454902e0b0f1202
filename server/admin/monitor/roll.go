// Package monitor shows the operator how the installation runs: its processes, its metrics and its log.
// None of them holds anything that a person or a model wrote.
package monitor

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	beatEvery = 2 * time.Second
	// As long as a lease, so that a worker leaves the roll when its work is given to others.
	beatLife    = 10 * time.Second
	beatTimeout = 2 * time.Second
)

// Process is a running `tenure serve` or `tenure worker`, as it last described itself.
type Process struct {
	ID, Host, Version string
	PID               int
	StartedAt         time.Time
	Serves, Works     bool
	// Stopping says that it finishes what is under way, and takes nothing new.
	Stopping bool
	// Sessions are running, of Places that can at once.
	Sessions, Places int
}

type beat struct {
	Process
	// At is by Redis's clock, so that the machines' clocks need not agree.
	At time.Time
}

// Roll lists the processes that are alive. If Redis loses it, the next beats write it again.
type Roll struct {
	redis *redis.Client
	key   string
}

// NewRoll keeps the installation's processes apart from any other's in the same Redis.
func NewRoll(client *redis.Client, installationID string) Roll {
	return Roll{client, "tenure:" + installationID + ":processes"}
}

// Join puts a process on the roll, and keeps it there until leave is called.
func (r Roll) Join(ctx context.Context, describe func() Process) (leave func()) {
	ctx, left := context.WithoutCancel(ctx), make(chan struct{})
	// A beat that fails needs no retry: the next one follows, and /readyz tells of Redis.
	_ = r.beat(ctx, describe())
	go func() {
		for beats := time.Tick(beatEvery); ; {
			select {
			case <-left:
				return
			case <-beats:
				_ = r.beat(ctx, describe())
			}
		}
	}()
	return func() {
		left <- struct{}{} // No beat is under way once this is taken.
		ctx, cancel := context.WithTimeout(ctx, beatTimeout)
		defer cancel()
		r.redis.HDel(ctx, r.key, describe().ID)
	}
}

func (r Roll) beat(ctx context.Context, self Process) error {
	ctx, cancel := context.WithTimeout(ctx, beatTimeout)
	defer cancel()
	now, err := r.redis.Time(ctx).Result()
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(beat{self, now})
	if err != nil {
		return err
	}
	if added, err := r.redis.HSet(ctx, r.key, self.ID, encoded).Result(); added == 0 {
		return err
	}
	_, err = r.Alive(ctx) // A newcomer clears away the dead, so that restarts cannot fill the roll.
	return err
}

// Alive lists the processes by host and start, and strikes off those that have gone silent.
func (r Roll) Alive(ctx context.Context) ([]*Process, error) {
	ctx, cancel := context.WithTimeout(ctx, beatTimeout)
	defer cancel()
	now, err := r.redis.Time(ctx).Result()
	if err != nil {
		return nil, err
	}
	beats, err := r.redis.HGetAll(ctx, r.key).Result()
	alive := []*Process{}
	for id, encoded := range beats {
		var last beat
		if json.Unmarshal([]byte(encoded), &last) == nil && now.Sub(last.At) < beatLife {
			alive = append(alive, &last.Process)
		} else {
			r.redis.HDel(ctx, r.key, id)
		}
	}
	slices.SortFunc(alive, func(a, b *Process) int {
		return cmp.Or(cmp.Compare(a.Host, b.Host), a.StartedAt.Compare(b.StartedAt), cmp.Compare(a.ID, b.ID))
	})
	return alive, err
}
