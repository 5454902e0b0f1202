// Package throttle limits how often something may be asked, across all processes.
package throttle

import (
	"context"
	"encoding/hex"
	"math"
	"time"

	"github.com/go-redis/redis_rate/v10"
	"github.com/redis/go-redis/v9"

	"tenure/server/base/fault"
	"tenure/server/base/secret"
)

// Limit allows Count uses at once, and gives them back evenly over the Period.
type Limit struct {
	Name   string
	Count  int
	Period time.Duration
	// Strict refuses while Redis is away. Other limits then let everything pass.
	Strict bool
}

// Throttle counts uses in Redis.
type Throttle struct {
	limiter *redis_rate.Limiter
	prefix  string
}

// New keeps the installation's counts apart from any other's in the same Redis.
func New(client *redis.Client, installationID string) *Throttle {
	return &Throttle{redis_rate.NewLimiter(client), "tenure:" + installationID + ":"}
}

// Use counts one use by someone, and refuses it past the limit.
func (t *Throttle) Use(ctx context.Context, limit Limit, by string) error {
	rate := redis_rate.Limit{Rate: limit.Count, Burst: limit.Count, Period: limit.Period}
	result, err := t.limiter.Allow(ctx, t.key(limit, by), rate)
	switch {
	case err != nil && limit.Strict:
		return err
	case err == nil && result.Allowed == 0:
		return fault.RateLimited("Too many attempts. Try again in %d seconds.", int(math.Ceil(result.RetryAfter.Seconds())))
	}
	return nil
}

// Forgive gives someone all their uses back. If that fails, they come back with time.
func (t *Throttle) Forgive(ctx context.Context, limit Limit, by string) {
	_ = t.limiter.Reset(ctx, t.key(limit, by))
}

// key hashes, so that Redis holds no addresses and no key is long.
func (t *Throttle) key(limit Limit, by string) string {
	return t.prefix + limit.Name + ":" + hex.EncodeToString(secret.Hash(by)[:16])
}
