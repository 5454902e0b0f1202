package engine_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/ent"
	ententry "tenure/ent/entry"
	"tenure/server/base/db"
	"tenure/test/scenario"
)

// scribbler writes and reads two tables at random, and knows what they would hold if nothing were held back.
type scribbler struct {
	*testing.T
	*rand.Rand
	tx   *db.Tx
	rows map[string]int
}

var errUndo = errors.New("undo")

func (s *scribbler) scribble(depth int) error {
	for range s.IntN(8) {
		table := []string{"slates", "old_slates"}[s.IntN(2)]
		id, n := fmt.Sprint(table, s.IntN(3)), s.IntN(100)
		ctx := s.Context()
		if s.IntN(4) > 0 {
			ctx = db.Later(ctx)
		}
		var err error
		switch _, exists := s.rows[id]; {
		case s.IntN(5) == 0 && depth < 3:
			s.attempt(depth + 1)
		case s.IntN(5) == 0:
			s.check(s.tx.Conn, table)
		case !exists:
			s.rows[id] = n
			_, err = s.tx.ExecContext(ctx, "INSERT INTO "+table+" (id, n) VALUES ($1, $2)", id, &n)
		case s.IntN(2) == 0:
			s.rows[id] += n
			_, err = s.tx.ExecContext(ctx, `UPDATE "`+table+`" SET n = n + $2 WHERE id = $1`, id, &n)
		default:
			s.rows[id] = n
			_, err = s.tx.ExecContext(db.Latest(ctx, id), "UPDATE "+table+" SET n = $2 WHERE id = $1", id, &n)
		}
		if n = -1; err != nil {
			return err
		}
	}
	if s.IntN(3) == 0 {
		return errUndo
	}
	return nil
}

func (s *scribbler) attempt(depth int) {
	s.undoneUnless(func() error { return s.tx.Attempt(s.Context(), func() error { return s.scribble(depth) }) })
}

func (s *scribbler) undoneUnless(succeeds func() error) {
	before := maps.Clone(s.rows)
	if err := succeeds(); err != nil {
		require.ErrorIs(s.T, err, errUndo)
		s.rows = before
	}
}

func (s *scribbler) check(conn db.Conn, table string) {
	stored, err := db.Pairs[int](s.Context(), conn, "SELECT id, n FROM "+table)
	require.NoError(s.T, err)
	expected := maps.Clone(s.rows)
	maps.DeleteFunc(expected, func(id string, _ int) bool { return id[:len(id)-1] != table })
	require.Equal(s.T, expected, stored)
}

func TestWritesThatAreHeldBackLookAsIfSentAtOnce(t *testing.T) {
	t.Parallel()
	in := scenario.Install(t, scenario.NoWorker)
	exec := func(query string) {
		_, err := in.DB.SQL.ExecContext(t.Context(), query)
		require.NoError(t, err)
	}
	exec("CREATE TABLE slates (id text PRIMARY KEY, n int); CREATE TABLE old_slates (LIKE slates INCLUDING ALL)")
	for seed := range uint64(300) {
		exec("DELETE FROM slates; DELETE FROM old_slates")
		s := &scribbler{T: t, Rand: rand.New(rand.NewPCG(seed, 1)), rows: map[string]int{}}
		for range 2 {
			s.undoneUnless(func() error {
				return in.DB.Write(t.Context(), func(tx *db.Tx) error {
					s.tx = tx
					return s.scribble(0)
				})
			})
			s.check(in.DB.Read(), "slates")
			s.check(in.DB.Read(), "old_slates")
		}
	}

	err := in.DB.Write(t.Context(), func(tx *db.Tx) error {
		for range 2 {
			_, _ = tx.ExecContext(db.Later(t.Context()), "INSERT INTO slates (id) VALUES ($1)", "twice")
		}
		_, _ = tx.ExecContext(t.Context(), "DELETE FROM old_slates")
		return nil
	})
	require.Error(t, err, "a write that failed fails the commit, even if nobody looked at its error")
}

func TestAStepReadsEveryFieldOfItsEntry(t *testing.T) {
	t.Parallel()
	entry := reflect.TypeFor[ent.Entry]()
	var read []string
	for field := range entry.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		require.NotEqual(t, reflect.TypeFor[[]byte](), field.Type, "PostgreSQL writes bytes in JSON as Go does not")
		read = append(read, name)
	}
	require.Subset(t, read, ententry.Columns, "inbox.LockWith goes by the names in JSON, which a sensitive field lacks")
}
