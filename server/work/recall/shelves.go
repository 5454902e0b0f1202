package recall

import (
	"context"
	"database/sql"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/lib/pq"

	"tenure/server/base/db"
)

const (
	// The memory for all vectors. Of a shelf that needs more, the older passages are found by their words alone.
	shelvesBytes = 64 << 20
	// What a passage or a shelf takes in memory besides vectors.
	overheadBytes = 200
	forgetAfter   = 2 * time.Minute
)

// stamp sums a hash of each embedded passage's id. A passage's text never changes, so a copy with the
// stamp that the database gives is right, whichever process has written since.
type stamp int64

type shelved struct {
	id, sourceID, scope string
	placed
}

// shelfCopy is never changed once it is kept.
type shelfCopy struct {
	stamp    stamp
	passages []shelved
	centre   centre
	bytes    int
}

type shelfKey struct{ shelfID, meaningKey string }

// shelves keeps the vectors of the shelves that were searched last, until nobody has searched for a while.
// Its lock is never held across a query, since the caller may hold a connection that another needs.
type shelves struct {
	mu    sync.Mutex
	kept  *simplelru.LRU[shelfKey, shelfCopy]
	bytes int
	idle  *time.Timer
}

func newShelves() *shelves {
	s := &shelves{}
	s.kept, _ = simplelru.NewLRU(math.MaxInt, func(_ shelfKey, dropped shelfCopy) { s.bytes -= dropped.bytes })
	s.idle = time.AfterFunc(forgetAfter, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.kept.Purge()
	})
	return s
}

// read lists a shelf's passages that can be compared with a meaning.
func (s *shelves) read(ctx context.Context, conn db.Conn, shelfID string, meaning Meaning, present stamp) (shelfCopy, error) {
	key := shelfKey{shelfID, meaning.key}
	s.mu.Lock()
	s.idle.Reset(forgetAfter)
	held, _ := s.kept.Get(key)
	s.mu.Unlock()
	if held.stamp == present {
		return held, nil
	}
	fresh, err := held.renewed(ctx, conn, key, len(meaning.vector.parts)+overheadBytes)
	if err != nil {
		return shelfCopy{}, err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.kept.Remove(key)
	s.kept.Add(key, fresh)
	for s.bytes += fresh.bytes; s.bytes > shelvesBytes; {
		s.kept.RemoveOldest()
	}
	return fresh, nil
}

// renewed fetches only the vectors that this copy lacks.
func (c shelfCopy) renewed(ctx context.Context, conn db.Conn, key shelfKey, bytesEach int) (fresh shelfCopy, err error) {
	known := db.Index(c.passages, func(passage shelved) string { return passage.id })
	room := (shelvesBytes - overheadBytes) / bytesEach
	var lacking []string
	err = conn.Each(ctx, `SELECT id, hashtext(id) FROM passages WHERE shelf_id = $1 AND meaning_key = $2 AND meaning IS NOT NULL ORDER BY id DESC`,
		[]any{key.shelfID, key.meaningKey}, func(rows *sql.Rows) error {
			var id string
			var hash stamp
			err := rows.Scan(&id, &hash)
			fresh.stamp += hash
			switch passage, isKnown := known[id]; {
			case len(fresh.passages)+len(lacking) == room:
			case isKnown:
				fresh.passages = append(fresh.passages, passage)
			default:
				lacking = append(lacking, id)
			}
			return err
		})
	if err != nil {
		return fresh, err
	}
	fresh.passages = slices.Grow(fresh.passages, len(lacking))
	err = conn.Each(ctx, `SELECT id, source_id, scope, meaning FROM passages WHERE id = ANY($1) AND meaning_key = $2`,
		[]any{pq.Array(lacking), key.meaningKey}, func(rows *sql.Rows) error {
			var passage shelved
			var parts []byte
			err := rows.Scan(&passage.id, &passage.sourceID, &passage.scope, &parts)
			passage.vector = vectorOf(parts)
			fresh.passages = append(fresh.passages, passage)
			return err
		})
	fresh.centre = recentre(fresh.passages)
	fresh.bytes = overheadBytes + len(fresh.passages)*bytesEach
	return fresh, err
}
