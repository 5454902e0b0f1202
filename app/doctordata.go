package app

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"tenure/ent"
	entbackup "tenure/ent/backup"
	"tenure/ent/integration"
	"tenure/ent/mailserver"
	"tenure/ent/migrations"
	entmodel "tenure/ent/model"
	"tenure/ent/outboxjob"
	"tenure/server/admin/backup"
	"tenure/server/admin/keyring"
	"tenure/server/base/db"
	"tenure/server/base/dump"
	"tenure/server/base/durable"
	"tenure/server/base/input"
	"tenure/server/base/setting"
)

const (
	// Leases last ten seconds, and are measured by each process's own clock.
	maxClockGap = 3 * time.Second
	// A worker's sweep touches every waiting job within seconds.
	maxJobNeglect = time.Minute
	maxBackupAge  = 26 * time.Hour
)

func (c *checkup) database(ctx context.Context, keeper backup.Keeper, found keys) error {
	var version string
	var size int
	var now time.Time
	err := keeper.DB.SQL.QueryRowContext(ctx, "SELECT split_part(current_setting('server_version'), ' ', 1), pg_database_size(current_database()), now()").Scan(&version, &size, &now)
	if err != nil {
		return err
	}
	c.fine("PostgreSQL", "version %s, holding %s", version, showSize(size))
	if gap := time.Since(now).Abs(); gap > maxClockGap {
		c.warn("Clock", "this machine and the database differ by %s; keep all clocks in step with NTP", gap.Round(time.Second))
	}

	of, err := keeper.FindInstallation(ctx)
	switch {
	case errors.Is(err, backup.ErrEmpty):
		c.warn("Database", "it is empty; `tenure serve` sets it up, and `tenure restore` fills it")
		return nil
	case err != nil:
		return err
	case !migrations.Knows(of.Migration):
		c.fail("Database", "another version of Tenure has migrated it; run that version, or restore a backup from before the upgrade")
		return nil
	case of.Migration != migrations.Latest():
		c.warn("Database", "it is older than this binary, and is migrated at the next start")
		c.key(of, found)
		return nil
	case !of.InUse:
		c.warn("Database", "nobody has set Tenure up yet; `tenure serve` prints the link")
	default:
		c.fine("Database", "up to date")
	}
	conn := keeper.DB.Read()
	if c.key(of, found) {
		if _, err := keyring.Check(ctx, conn, keeper.Box); err != nil {
			c.fail("Secrets", "%v", err)
		}
	}
	settings, err := setting.Load(ctx, conn)
	if err != nil {
		return err
	}
	return errors.Join(c.work(ctx, conn, settings), c.systems(ctx, conn), c.backups(ctx, keeper, settings))
}

// key reports whether the present key fits.
func (c *checkup) key(of backup.Installation, found keys) bool {
	fitting, box := keyring.Find(of.KeyCheck, found.all...)
	info, err := os.Stat(found.file)
	switch {
	case box == nil:
		c.fail("Secret key", "%v", errNoKey)
	case fitting != found.present && found.file == "":
		c.fail("Secret key", "TENURE_SECRET_KEY does not fit, but the key %s in the data folder does; unset the variable, or correct it", box.Fingerprint())
	case fitting != found.present:
		c.fail("Secret key", "%s does not fit; copy keys/%s.key, from the same folder, over it", found.file, box.Fingerprint())
	case err == nil && info.Mode().Perm()&0o077 != 0:
		c.warn("Secret key", "other users can read it; run chmod 600 %s", found.file)
	default:
		c.fine("Secret key", "%s, from %s", box.Fingerprint(), cmp.Or(found.file, "TENURE_SECRET_KEY"))
	}
	return box != nil && fitting == found.present
}

func (c *checkup) work(ctx context.Context, conn db.Conn, settings setting.Settings) error {
	running, err := conn.Occupants(ctx)
	if err != nil {
		return err
	}
	neglected, err := conn.OutboxJob.Query().Where(outboxjob.ResendAtLT(conn.Now.Add(-maxJobNeglect))).Count(ctx)
	switch {
	case err != nil:
		return err
	case running == 0:
		c.warn("Processes", "none is running; start `tenure serve`")
	case neglected > 0:
		c.fail("Processes", "jobs that no worker takes: %d; start `tenure worker`", neglected)
	default:
		c.fine("Processes", "%d running", running)
	}
	if settings.SetUp && (!settings.AIEnabled || !settings.TeamEnabled) {
		c.warn("AI", "it is off, so no member works; connect a model, or see the switches under Settings > Switches and limits")
	}
	if settings.Restore != nil {
		c.warn("Restore", "work from before %s asks before each outside step; end that under Settings > Backups", settings.Restore.At.Local().Format(shownTime))
	}
	return nil
}

// systems reports what the last calls have found.
func (c *checkup) systems(ctx context.Context, conn db.Conn) error {
	models, modelErr := conn.Model.Query().Where(entmodel.TroubleSinceNotNil()).Select(entmodel.FieldName).Strings(ctx)
	servers, mailErr := conn.MailServer.Query().Where(mailserver.TroubleSinceNotNil()).Select(mailserver.FieldHost).Strings(ctx)
	connections, err := conn.Integration.Query().Where(integration.TroubleSinceNotNil()).Select(integration.FieldName).Strings(ctx)
	if failing := slices.Concat(models, servers, connections); len(failing) > 0 {
		c.warn("Systems", "the last call failed at %s; the settings say why", strings.Join(failing, ", "))
	}
	return errors.Join(modelErr, mailErr, err)
}

func (c *checkup) backups(ctx context.Context, keeper backup.Keeper, settings setting.Settings) error {
	runs, err := backup.Runs(ctx, keeper.DB.Read())
	if err != nil {
		return err
	}
	nightly, folder := input.Or(settings.Backup.Nightly, false), settings.Backup.Folder
	if folder != "" {
		if err := durable.Probe(folder); err != nil {
			c.fail("Backups", "cannot write to %s; mount it, or choose another folder under Settings > Backups", folder)
		}
	} else if nightly && c.config.DatabaseURL == "" {
		c.warn("Backups", "they lie beside the database, and would be lost with it; choose a folder on another disk under Settings > Backups")
	}
	if len(runs) > 0 && runs[0].State == entbackup.StateFailed {
		c.fail("Backups", "the last one failed: %s", runs[0].Problem)
	}
	at := slices.IndexFunc(runs, func(run *ent.Backup) bool { return run.State == entbackup.StateDone })
	switch {
	case at >= 0:
		c.lastBackup(runs[at], nightly)
	case nightly:
		c.warn("Backups", "there is none yet; the first is made tonight, or now by `tenure backup`")
	default:
		c.warn("Backups", "Tenure has made none; switch nightly ones on under Settings > Backups, unless you back up PostgreSQL and the secret key yourself")
	}
	return nil
}

func (c *checkup) lastBackup(run *ent.Backup, nightly bool) {
	file, err := dump.Open(run.Path)
	if err == nil {
		err = errors.Join(file.Verify(), file.Close())
	}
	switch made := run.CreatedAt.Local().Format(shownTime); {
	case errors.Is(err, os.ErrNotExist):
		c.warn("Backups", "the last one, %s, is not on this machine; make sure that it is on another", run.Path)
	case err != nil:
		c.fail("Backups", "%v; make a new one with `tenure backup`", err)
	case nightly && time.Since(run.CreatedAt) > maxBackupAge:
		c.fail("Backups", "the last one is from %s; nightly ones need a running worker", made)
	default:
		c.fine("Backups", "the last one is from %s, and intact: %s", made, run.Path)
	}
}
