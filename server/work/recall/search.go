package recall

import (
	"cmp"
	"context"
	"database/sql"
	"log/slog"
	"math"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/lib/pq"

	"tenure/server/base/db"
	"tenure/server/guard/meter"
)

const (
	defaultLimit = 10
	// How far a passage's length counts against it, as in BM25 with each word counted once.
	lengthWeight = 0.4
	// So many rare words are a full match. One word out of a long task must not outweigh its meaning.
	fullMatch = 3
	// On a shelf of more than largeShelf passages, a generous search leaves out a word that more than
	// commonWord of them have. Such words say little, and would take most of its time.
	largeShelf, commonWord = 2000, 200
)

// Index searches shelves, and gives passages and queries their meaning.
type Index struct {
	database *db.DB
	meter    meter.Meter
	log      *slog.Logger
	recent   *lru.Cache[digest, Meaning]
	shelves  *shelves
}

// NewIndex should be called once in a process, since an index keeps vectors in memory.
func NewIndex(database *db.DB, m meter.Meter, log *slog.Logger) *Index {
	recent, _ := lru.New[digest, Meaning](recentTexts) // It fails only for a size below one.
	return &Index{database, m, log, recent, newShelves()}
}

// Query finds passages whose scope is empty or among Scopes. Text may be a whole task.
type Query struct {
	ShelfID, Text string
	Scopes        []string
	Meaning       Meaning
	// Generous is for a search by a whole task, in which a miss costs more than a stray hit.
	Generous bool
	// Limit defaults to 10.
	Limit int
}

// Hit is a source with its best passage.
type Hit struct{ SourceID, Passage string }

// Search finds the sources that share a stem with the query or are close to it in meaning, best first.
// It calls no model, so it may run in a transaction.
func (i *Index) Search(ctx context.Context, conn db.Conn, q Query) ([]Hit, error) {
	found, err := i.rank(ctx, conn, q)
	if err != nil {
		return nil, err
	}
	return read(ctx, conn, q.ShelfID, db.Map(found, func(one match) string { return one.id }))
}

// Sources is Search without the passages. A source may have gone since.
func (i *Index) Sources(ctx context.Context, conn db.Conn, q Query) ([]string, error) {
	found, err := i.rank(ctx, conn, q)
	return db.Map(found, func(one match) string { return one.sourceID }), err
}

func (i *Index) rank(ctx context.Context, conn db.Conn, q Query) (matches, error) {
	var size int
	var present stamp
	err := conn.Each(ctx, `
		SELECT count(*), coalesce(sum(hashtext(id)) FILTER (WHERE meaning_key = $2 AND meaning IS NOT NULL), 0) FROM passages WHERE shelf_id = (SELECT $1::text)`,
		[]any{q.ShelfID, q.Meaning.key}, func(rows *sql.Rows) error { return rows.Scan(&size, &present) })
	if err != nil || size == 0 {
		return nil, err
	}
	q.Scopes = append([]string{""}, q.Scopes...)
	found, err := byWords(ctx, conn, q, size)
	if err != nil {
		return nil, err
	}
	var shelf shelfCopy
	if q.Meaning.key != "" {
		if shelf, err = i.shelves.read(ctx, conn, q.ShelfID, q.Meaning, present); err != nil {
			return nil, err
		}
	}
	found.addMeaning(shelf, q)
	limit := cmp.Or(q.Limit, defaultLimit)
	return varied(found.best(limit+spares), shelf.centre, limit), nil
}

// byWords weighs a word by how few passages have it, which ts_rank does not. OFFSET 0 keeps the planner
// to one lookup in the index for each term.
func byWords(ctx context.Context, conn db.Conn, q Query, shelfSize int) (matches, error) {
	terms, err := termsOf(ctx, conn, q.ShelfID, q.Text)
	if err != nil || len(terms) == 0 {
		return nil, err
	}
	mostHolders := math.MaxInt32
	if q.Generous && shelfSize > largeShelf {
		mostHolders = commonWord
	}
	var found matches
	var lengths []float64
	total := 0.0
	err = conn.Each(ctx, `
		SELECT id, source_id, length, sum(ln(1 + (greatest($4::float8 - holders, 0) + 0.5) / (holders + 0.5)))
		FROM unnest((SELECT $1::tsquery[])) AS term, LATERAL (
			SELECT id, source_id, length, (count(*) OVER ())::float8 AS holders
			FROM (
				SELECT id, source_id, length
				FROM (SELECT id, source_id, shelf_id, scope, octet_length(text) AS length FROM passages WHERE words @@ term OFFSET 0) AS holding
				WHERE shelf_id = $2 AND scope = ANY((SELECT $3::text[])::text[]) LIMIT (SELECT $5::bigint + 1)) AS counted) AS matched
		WHERE holders <= $5::bigint
		GROUP BY id, source_id, length`,
		[]any{pq.Array(terms), q.ShelfID, pq.Array(q.Scopes), shelfSize, mostHolders}, func(rows *sql.Rows) error {
			var one match
			var length float64
			err := rows.Scan(&one.id, &one.sourceID, &length, &one.score)
			found, lengths, total = append(found, one), append(lengths, length), total+length
			return err
		})
	rarest := math.Log1p((float64(shelfSize) - 0.5) / 1.5)
	usual, full := total/float64(len(found)), rarest*float64(min(len(terms), fullMatch))
	for i, length := range lengths {
		found[i].score /= 1 - lengthWeight + lengthWeight*length/usual
		full = max(full, found[i].score)
	}
	for i := range found {
		found[i].score /= full
	}
	return found, err
}

func read(ctx context.Context, conn db.Conn, shelfID string, ids []string) (hits []Hit, err error) {
	if len(ids) == 0 {
		return nil, nil
	}
	err = conn.Each(ctx, `
		SELECT source_id, text FROM unnest((SELECT $1::text[])) WITH ORDINALITY AS ranked(wanted, rank),
			LATERAL (SELECT source_id, text, shelf_id FROM passages WHERE id = wanted OFFSET 0) AS passage
		WHERE shelf_id = $2 ORDER BY rank`,
		[]any{pq.Array(ids), shelfID}, func(rows *sql.Rows) error {
			var hit Hit
			err := rows.Scan(&hit.SourceID, &hit.Passage)
			hits = append(hits, hit)
			return err
		})
	return hits, err
}
