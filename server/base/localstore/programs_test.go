package localstore

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// installed makes a folder of programs that only print a version.
func installed(t *testing.T, version string, names ...string) string {
	t.Helper()
	dir := t.TempDir()
	for _, name := range names {
		script := "#!/bin/sh\necho '" + name + " (PostgreSQL) " + version + "'\n"
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(script), 0o700))
	}
	return dir
}

// This test is not parallel: a script cannot run while a fork elsewhere still has it open for writing.
func TestPostgresIsTheNewestUnlessTheDataNeedsAnother(t *testing.T) {
	older := installed(t, "15.4 (Debian 15.4-1)", "postgres", "initdb")
	newer := installed(t, "17.2", "postgres", "initdb")
	dirs := []string{installed(t, "18.0", "postgres"), older, newer}

	for major, want := range map[string]string{"": newer, "15": older} {
		found, err := findPostgres(t.Context(), dirs, major)
		require.NoError(t, err)
		require.Equal(t, want, found)
	}
	_, err := findPostgres(t.Context(), dirs, "16")
	require.ErrorContains(t, err, "apt install postgresql-16")
	other, _ := errors.AsType[otherMajorError](err)
	for _, step := range []string{"To move to PostgreSQL 17", `mv "/data/postgres" "/data/postgres-16"`, `tenure restore "/data/backups"`} {
		require.ErrorContains(t, other.wayOut(folder{dir: "/data"}), step)
	}
}

func TestValkeyStandsInForRedis(t *testing.T) {
	t.Parallel()
	dir := installed(t, "", "valkey-server")

	found, err := findRedis([]string{t.TempDir(), dir})

	require.NoError(t, err)
	require.Equal(t, filepath.Join(dir, "valkey-server"), found)
}

func TestMissingProgramsSayWhatToInstall(t *testing.T) {
	t.Parallel()
	empty := []string{t.TempDir()}

	_, err := findPostgres(t.Context(), empty, "")
	require.ErrorContains(t, err, "apt install postgresql")
	_, err = findRedis(empty)
	require.ErrorContains(t, err, "apt install redis-server")
}
