package localstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/lib/pq"
)

const (
	databaseName = "tenure"
	databaseUser = "tenure"
	// postgresPort only names the socket file.
	postgresPort = "5432"

	fastShutdown      = syscall.SIGINT
	immediateShutdown = syscall.SIGQUIT
)

// postgresURL spells out what the PG* variables of the environment would otherwise decide.
func postgresURL(home folder, database string) string {
	query := url.Values{"host": {home.sockets()}, "port": {postgresPort}, "user": {databaseUser}, "sslmode": {"disable"}}
	// The tools that come with PostgreSQL do not read "+" as a space.
	encoded := strings.ReplaceAll(query.Encode(), "+", "%20")
	return (&url.URL{Scheme: "postgres", Path: "/" + database, RawQuery: encoded}).String()
}

// HasDatabase reports whether a data folder holds a private database, or may hold one that this user cannot read.
func HasDatabase(dir string) bool {
	_, err := os.Stat(filepath.Join(folder{dir: dir}.cluster(), "PG_VERSION"))
	return !errors.Is(err, fs.ErrNotExist)
}

func startPostgres(ctx context.Context, home folder, owner account, options Options) (*service, error) {
	version, err := os.ReadFile(filepath.Join(home.cluster(), "PG_VERSION"))
	isNew := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isNew {
		return nil, fmt.Errorf("read the database folder; run Tenure as the user who made it: %w", err)
	}
	bin, err := findPostgres(ctx, postgresFolders(), strings.TrimSpace(string(version)))
	if other, ok := errors.AsType[otherMajorError](err); ok {
		return nil, other.wayOut(home)
	}
	if err != nil {
		return nil, err
	}
	server := command{
		name:       "PostgreSQL",
		program:    filepath.Join(bin, "postgres"),
		folders:    []string{home.cluster(), home.sockets()},
		args:       func(folders []string) []string { return postgresArgs(folders[0], folders[1], options.Disposable) },
		owner:      owner,
		pidFile:    home.file("postgres.pid"),
		stopSignal: fastShutdown,
		log:        options.Log,
	}
	if isNew {
		if err := createCluster(ctx, server, home, options.Disposable); err != nil {
			return nil, err
		}
	}
	if err := owner.claim(home.cluster()); err != nil {
		return nil, err
	}
	return startService(ctx, server, func(ctx context.Context) error {
		return withServer(home, func(db *sql.DB) error { return db.PingContext(ctx) })
	})
}

func postgresArgs(cluster, sockets string, disposable bool) []string {
	settings := []string{
		"listen_addresses=",
		"port=" + postgresPort,
		"unix_socket_directories=" + sockets,
		"unix_socket_permissions=0700",
		"max_connections=200",
		"jit=off",
		// Statements and error details hold people's data.
		"log_min_error_statement=panic",
		"log_error_verbosity=terse",
	}
	if disposable {
		// synchronous_commit stays on, or a restart would lose the latest commits.
		settings = append(settings, "fsync=off", "full_page_writes=off")
	}
	args := []string{"-D", cluster}
	for _, setting := range settings {
		args = append(args, "-c", setting)
	}
	return args
}

// createCluster runs initdb in a side folder and renames that, so a cluster is whole or absent.
func createCluster(ctx context.Context, server command, home folder, disposable bool) error {
	draft := home.file("postgres.new")
	initdb := server
	initdb.name = "initdb"
	initdb.program = filepath.Join(filepath.Dir(server.program), "initdb")
	initdb.folders = []string{draft}
	initdb.args = func(folders []string) []string {
		// Only the owner can reach the socket, so there is no password. Sorting by bytes
		// keeps indexes valid across upgrades of the C library; case follows Unicode.
		args := []string{"--pgdata", folders[0], "--username", databaseUser, "--auth", "trust",
			"--encoding", "UTF8", "--locale", "C", "--lc-ctype", unicodeLocale, "--data-checksums"}
		if disposable {
			args = append(args, "--no-sync")
		}
		return args
	}
	if err := clearDraft(ctx, initdb, draft); err != nil {
		return fmt.Errorf("prepare the database folder: %w", err)
	}
	p, err := initdb.spawn(ctx)
	if err != nil {
		return err
	}
	select {
	case <-ctx.Done():
		return errors.Join(ctx.Err(), p.stop(initdb.stopSignal))
	case <-p.done:
	}
	if p.err != nil {
		return p.failure()
	}
	// Remove takes an empty folder only, so nobody's files are lost.
	if err := os.Remove(home.cluster()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s holds no PostgreSQL database; move it away, or set TENURE_DATA_DIR to another folder: %w", home.cluster(), err)
	}
	if err := os.Rename(draft, home.cluster()); err != nil {
		return err
	}
	return syncFolder(home.dir)
}

// clearDraft waits for an initdb that a killed run has left, before it removes that one's files.
func clearDraft(ctx context.Context, initdb command, draft string) error {
	lock, err := lockPIDFile(ctx, initdb.pidFile, initdb.stopSignal)
	if err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll(draft), unlock(lock)); err != nil {
		return err
	}
	return initdb.owner.claim(draft)
}

func syncFolder(dir string) error {
	opened, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(opened.Sync(), opened.Close())
}

func createDatabase(ctx context.Context, home folder) error {
	err := withServer(home, func(db *sql.DB) error {
		var exists bool
		err := db.QueryRowContext(ctx, "SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)", databaseName).Scan(&exists)
		if err != nil || exists {
			return err
		}
		_, err = db.ExecContext(ctx, "CREATE DATABASE "+databaseName)
		return err
	})
	if err != nil {
		return fmt.Errorf("create the database: %w", err)
	}
	return nil
}

// withServer connects to the maintenance database, which every cluster has.
func withServer(home folder, use func(*sql.DB) error) error {
	connector, err := pq.NewConnector(postgresURL(home, "postgres"))
	if err != nil {
		return fmt.Errorf("%w: %w", errCannotPing, err)
	}
	db := sql.OpenDB(connector)
	return errors.Join(use(db), db.Close())
}
