package main

import (
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"entgo.io/ent/dialect/entsql"
	entschema "entgo.io/ent/dialect/sql/schema"
	"entgo.io/ent/schema/field"
	"github.com/stretchr/testify/require"
)

var noon = time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC)

func table(name string, columns ...string) *entschema.Table {
	made := entschema.NewTable(name).AddPrimary(&entschema.Column{Name: "id", Type: field.TypeString})
	for _, column := range columns {
		made.AddColumn(&entschema.Column{Name: column, Type: field.TypeString})
	}
	return made
}

func newHistory(t *testing.T, tables ...*entschema.Table) history {
	t.Helper()
	server, err := startScratch(t.Context())
	require.NoError(t, err)
	t.Cleanup(server.close)
	return history{dir: t.TempDir(), tables: tables, server: server}
}

func fileNames(t *testing.T, h history) []string {
	t.Helper()
	files, err := h.read()
	require.NoError(t, err)
	return slices.Sorted(maps.Keys(files))
}

func TestMigrationsFollowTheSchema(t *testing.T) {
	t.Parallel()
	h := newHistory(t, table("notes", "body"), table("drafts"))
	_, err := h.write(t.Context(), "initial", false, noon)
	require.NoError(t, err)
	require.NoError(t, h.check(t.Context()))

	path, err := h.write(t.Context(), "nothing", false, noon)
	require.NoError(t, err)
	require.Empty(t, path)

	h.tables = []*entschema.Table{table("notes", "author_id")}
	require.ErrorContains(t, h.check(t.Context()), "author_id")
	path, err = h.write(t.Context(), "authors", false, noon.Add(-time.Hour))
	require.NoError(t, err)
	written, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Contains(t, string(written), `ADD COLUMN "author_id" character varying NOT NULL COLLATE "C"`)
	require.Contains(t, string(written), `DROP COLUMN "body"`)
	require.Contains(t, string(written), `DROP TABLE "drafts"`)
	require.Equal(t, []string{"20300102120000_initial.sql", "20300102120001_authors.sql"}, fileNames(t, h))

	_, err = h.write(t.Context(), "initial", true, noon.Add(time.Hour))
	require.NoError(t, err)
	require.Equal(t, []string{"20300102130000_initial.sql"}, fileNames(t, h))
	require.NoError(t, h.check(t.Context()))
}

func TestARefusedMigrationLeavesTheFolderAlone(t *testing.T) {
	t.Parallel()
	notes := table("notes", "state")
	h := newHistory(t, notes)
	_, err := h.write(t.Context(), "initial", false, noon)
	require.NoError(t, err)

	_, err = h.write(t.Context(), "../Two words", true, noon)
	require.ErrorContains(t, err, "small letters")

	notes.AddIndex("open_notes", false, []string{"id"})
	notes.Indexes[0].Annotation = entsql.IndexWhere("state IN ('NEW', 'OPEN')")
	_, err = h.write(t.Context(), "initial", true, noon)
	require.ErrorContains(t, err, "would come back in every diff")

	require.Equal(t, []string{"20300102120000_initial.sql"}, fileNames(t, h))
}
