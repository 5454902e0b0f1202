package backup_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"tenure/app"
	"tenure/ent/migrations"
	"tenure/server/admin/backup"
	"tenure/server/base/db"
	"tenure/server/base/dump"
	. "tenure/test/scenario"
)

const awkward = "Größe \"42\"\t\\N \\x00 NULL\r\n{a,b} '); -- 🙂 \u2028"

// contents has every row, but for those of the tables in which a restore leaves its marks.
func contents(co *Company) map[string]string {
	tables, err := dump.Tables(co.T.Context(), co.DB.SQL)
	require.NoError(co.T, err)
	all := map[string]string{}
	for _, table := range tables {
		if !slices.Contains([]string{"installations", "audit_events", "notifications", "credentials", "chains"}, table.Name) {
			all[table.Name] = text(co, fmt.Sprintf(`SELECT coalesce(string_agg(t::text, E'\n' ORDER BY t::text), '') FROM %q t`, table.Name))
		}
	}
	all["constraints"] = text(co, `SELECT string_agg(conname || pg_get_constraintdef(oid), ' ' ORDER BY conname) FROM pg_constraint WHERE connamespace = 'public'::regnamespace`)
	return all
}

func TestARestoreBringsBackEveryValueOrChangesNothing(t *testing.T) {
	t.Parallel()
	co := New(t)
	require.False(t, backups(co, "nightly").Get("nightly").Bool(), "whoever runs their own PostgreSQL chooses")
	bytes := make([]byte, 3<<20)
	for i := range bytes {
		bytes[i] = byte(i * i >> 3)
	}
	fileID := co.Owner.UploadFile(co.BrandID, "raw.bin", bytes)
	co.Assign(co.Hire("Lisa", Plays(TakeOn, Report(awkward))), "Measure", Vars{"description": awkward, "attachmentIds": []string{fileID}})
	pass(co, 0)
	before, path, token := contents(co), backUp(co), co.Owner.Do(`mutation { createApiToken(name: "Later") { id } }`).Get("id").String()
	co.CreateTask(co.Owner, "Later")
	later, keeper, ctx := contents(co), co.Worker.Keeper, t.Context()
	order := backup.Restoration{File: open(t, path), From: keeper.Box, Replace: true}

	_, err := keeper.Restore(ctx, order)
	require.ErrorIs(t, err, db.ErrOccupied)
	co.Restart(func(database *db.DB, _ *app.Config) {
		refused := func(order backup.Restoration, want string) {
			_, err := on(co, database).Restore(ctx, order)
			require.ErrorContains(t, err, want)
		}
		refused(backup.Restoration{File: order.File}, "add --replace")
		short := open(t, path)
		short.Tables[len(short.Tables)-1].Rows++
		refused(backup.Restoration{File: short, Replace: true}, "the backup has 0 of its 1 rows")
		_, err := database.SQL.ExecContext(ctx, "CREATE TABLE invoices (id int)")
		require.NoError(t, err)
		refused(order, "not Tenure's (invoices)")
		_, err = database.SQL.ExecContext(ctx, "DROP TABLE invoices")
		require.NoError(t, err)
	})
	require.Equal(t, later, contents(co))

	done := restore(co, path)

	require.Equal(t, before, contents(co))
	require.Equal(t, bytes, co.Owner.Fetch("/files/"+fileID).Body)
	require.Equal(t, "1", text(co, "SELECT count(*) FROM credentials WHERE id <> $1", token), "only the new sign-in")
	require.Contains(t, co.Notifications(co.Owner), "BACKUP_RESTORED")
	require.Contains(t, done.SafetyCopy, "before-restore")
}

func TestABackupIsOfOneInstantAndDamageIsFound(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t, NoWorker)
	ctx, stop := context.WithCancel(t.Context())
	var writer errgroup.Group
	writer.Go(func() (err error) {
		for ctx.Err() == nil && err == nil { // One row in a table that is copied early, and one in a late one.
			_, err = co.DB.SQL.ExecContext(t.Context(), `
				INSERT INTO chains (id, created_at, accepted) VALUES (gen_random_uuid(), now(), 0);
				INSERT INTO visits (id, created_at, member_id, day, kind) VALUES (gen_random_uuid(), now(), '', '', 'PAGE')`)
		}
		return err
	})
	co.Await("writes", func() bool { return text(co, "SELECT count(*) FROM visits") != "0" })
	path := backUp(co)
	stop()
	require.NoError(t, writer.Wait())
	file := open(t, path)
	rows := db.Index(file.Tables, func(table dump.Table) string { return table.Name })
	require.Equal(t, rows["chains"].Rows, rows["visits"].Rows)
	require.NotEqual(t, fmt.Sprint(rows["visits"].Rows), text(co, "SELECT count(*) FROM visits"), "the writer went on meanwhile")

	require.NoError(t, backup.Check(file))
	file.Migration = migrations.Latest() + 1
	require.ErrorContains(t, backup.Check(file), "restore it with that version or a later one")
	whole, err := os.ReadFile(path)
	require.NoError(t, err)
	whole[strings.Index(string(whole), "tables/accounts.jsonl")+60] ^= 1 // Past its header.
	require.NoError(t, os.WriteFile(path, whole, 0o600))
	require.ErrorContains(t, backup.Check(open(t, path)), "is damaged in tables/accounts.jsonl")
	require.NoError(t, os.Truncate(path, int64(len(whole)/2)))
	_, err = dump.Open(path)
	require.ErrorContains(t, err, "was cut off")
}
