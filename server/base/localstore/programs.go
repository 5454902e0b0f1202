package localstore

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

var postgresVersion = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// postgresFolders lists the packages' own folders before PATH, where a wrapper may stand in for the server.
func postgresFolders() []string {
	return searchPath(
		"/usr/lib/postgresql/*/bin",         // Debian, Ubuntu
		"/usr/pgsql-*/bin",                  // RHEL, Fedora
		"/opt/homebrew/opt/postgresql*/bin", // Homebrew on Apple silicon
		"/usr/local/opt/postgresql*/bin",    // Homebrew on Intel
		"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
	)
}

func redisFolders() []string {
	return searchPath()
}

// searchPath expands patterns, and adds PATH and the folders that a service's PATH may lack.
func searchPath(patterns ...string) []string {
	var dirs []string
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern) // Only a malformed pattern fails.
		dirs = append(dirs, matches...)
	}
	dirs = append(dirs, filepath.SplitList(os.Getenv("PATH"))...)
	dirs = append(dirs, "/usr/bin", "/usr/local/bin", "/opt/homebrew/bin", "/home/linuxbrew/.linuxbrew/bin")
	return slices.DeleteFunc(dirs, func(dir string) bool { return !filepath.IsAbs(dir) })
}

// findPostgres gives the folder with the programs of a major version, or of the newest if major is empty.
func findPostgres(ctx context.Context, dirs []string, major string) (string, error) {
	var newestDir string
	var newest int
	for _, dir := range dirs {
		version := postgresMajor(ctx, dir)
		if version > 0 && strconv.Itoa(version) == major {
			return dir, nil
		}
		if version > newest {
			newestDir, newest = dir, version
		}
	}
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case major != "":
		return "", otherMajorError{needed: major, newest: newest}
	case newest == 0:
		return "", errors.New("PostgreSQL is not installed; install it (apt install postgresql, dnf install postgresql-server postgresql-contrib, or brew install postgresql@17), or set TENURE_DATABASE_URL to a server of your own")
	}
	return newestDir, nil
}

// otherMajorError means that the PostgreSQL which made a database is gone, as after an upgrade of the system.
type otherMajorError struct {
	needed string
	newest int
}

func (e otherMajorError) Error() string {
	return fmt.Sprintf("the data folder needs PostgreSQL %[1]s, which is not installed; install it (apt install postgresql-%[1]s, or brew install postgresql@%[1]s), or put its programs on PATH", e.needed)
}

// wayOut adds how to move the data to the version that is there.
func (e otherMajorError) wayOut(home folder) error {
	if e.newest == 0 {
		return e
	}
	return fmt.Errorf(`%w. Nothing is lost.
To move to PostgreSQL %d instead, which is installed:
  tenure backup  # needs PostgreSQL %s once more; without it, you go back to the last backup
  mv %[4]q %[5]q
  tenure restore %[6]q  # or the backup folder that you chose`, e, e.newest, e.needed, home.cluster(), home.cluster()+"-"+e.needed, home.file("backups"))
}

// NewestPostgres is the major version with which a new database would be made.
func NewestPostgres(ctx context.Context) (int, error) {
	dir, err := findPostgres(ctx, postgresFolders(), "")
	if err != nil {
		return 0, err
	}
	return postgresMajor(ctx, dir), nil
}

// RedisProgram is what a private Redis would run.
func RedisProgram() (string, error) { return findRedis(redisFolders()) }

// postgresMajor gives 0 unless dir has a working server and its initdb.
func postgresMajor(ctx context.Context, dir string) int {
	if !isProgram(filepath.Join(dir, "initdb")) {
		return 0
	}
	cmd := exec.CommandContext(ctx, filepath.Join(dir, "postgres"), "--version")
	cmd.Env = childEnvironment
	printed, err := cmd.Output()
	match := postgresVersion.FindSubmatch(printed)
	if err != nil || match == nil {
		return 0
	}
	major, _ := strconv.Atoi(string(match[1]))
	return major
}

// findRedis leaves links unresolved: the program behind them acts on the name it is called by.
func findRedis(dirs []string) (string, error) {
	for _, dir := range dirs {
		for _, name := range []string{"redis-server", "valkey-server"} {
			if program := filepath.Join(dir, name); isProgram(program) {
				return program, nil
			}
		}
	}
	return "", errors.New("neither Redis nor Valkey is installed; install one (apt install redis-server, dnf install valkey, or brew install redis), or set TENURE_REDIS_URL to a server of your own")
}

func isProgram(path string) bool {
	_, err := exec.LookPath(path)
	return err == nil
}
