package localstore

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// maxSocketPath is the limit of macOS, which is a little below that of Linux.
const maxSocketPath = 103

// DefaultDir is where the current user's data belongs. It does not make the folder.
func DefaultDir() (string, error) {
	if os.Geteuid() == 0 {
		return "/var/lib/tenure", nil
	}
	if data := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(data) {
		return filepath.Join(data, "tenure"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("there is no home folder for the data; set TENURE_DATA_DIR: %w", err)
	}
	if runtime.GOOS == "darwin" {
		return filepath.Join(home, "Library", "Application Support", "tenure"), nil
	}
	return filepath.Join(home, ".local", "share", "tenure"), nil
}

// folder knows where everything in a data folder is.
type folder struct {
	dir string
	// socketBase holds the folder of sockets. It is dir, unless that would not do for a socket's path.
	socketBase string
}

func (f folder) file(name string) string { return filepath.Join(f.dir, name) }
func (f folder) cluster() string         { return f.file("postgres") }
func (f folder) sockets() string         { return filepath.Join(f.socketBase, "run") }
func (f folder) postgresSocket() string  { return filepath.Join(f.sockets(), ".s.PGSQL."+postgresPort) }
func (f folder) redisSocket() string     { return filepath.Join(f.sockets(), redisSocketName) }

func makeFolder(dir string) (folder, error) {
	if dir == "" {
		return folder{}, errors.New("no data folder is named; set TENURE_DATA_DIR")
	}
	if err := os.MkdirAll(dir, ownFolderMode()); err != nil {
		return folder{}, fmt.Errorf("cannot make the data folder; set TENURE_DATA_DIR to a folder that you may write to: %w", err)
	}
	return findFolder(dir)
}

// findFolder gives the same answer for every spelling of dir.
func findFolder(dir string) (folder, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return folder{}, err
	}
	if dir, err = filepath.EvalSymlinks(dir); err != nil {
		return folder{}, err
	}
	f := folder{dir: dir, socketBase: dir}
	// PostgreSQL and its driver read commas and quotes in a socket folder as list syntax.
	if len(f.postgresSocket()) > maxSocketPath || strings.ContainsAny(dir, `,"`) {
		// Not TMPDIR: that can be long too, and differs between a service and a shell.
		digest := sha256.Sum256([]byte(dir))
		f.socketBase = fmt.Sprintf("/tmp/tenure-%x", digest[:10])
	}
	return f, nil
}

func (f folder) makeSocketFolder(owner account) error {
	if err := os.Mkdir(f.socketBase, ownFolderMode()); err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("make the folder for sockets: %w", err)
	}
	if err := f.checkSocketBase(); err != nil {
		return err
	}
	return owner.claim(f.sockets())
}

// checkSocketBase refuses a folder in /tmp that somebody else made, or could write to.
func (f folder) checkSocketBase() error {
	if f.socketBase == f.dir {
		return nil
	}
	base, err := os.Lstat(f.socketBase)
	if err != nil {
		return err
	}
	data, err := os.Stat(f.dir)
	if err != nil {
		return err
	}
	uid := ownerOf(base).uid
	ours := uid == os.Geteuid() || uid == ownerOf(data).uid
	if !ours || !base.IsDir() || base.Mode().Perm()&0o022 != 0 {
		return fmt.Errorf("%s is needed for sockets but is not a private folder of yours; remove it, or set TENURE_DATA_DIR to a shorter path", f.socketBase)
	}
	return nil
}

// removeSocketFolder tidies up. Only empty folders go, so a socket in use is never lost.
func (f folder) removeSocketFolder() {
	if f.checkSocketBase() != nil {
		return
	}
	_ = os.Remove(f.sockets())
	if f.socketBase != f.dir {
		_ = os.Remove(f.socketBase)
	}
}

func (f folder) listeningURLs() (database, redis string) {
	if listens(f.postgresSocket()) {
		database = postgresURL(f, databaseName)
	}
	if listens(f.redisSocket()) {
		redis = redisURL(f)
	}
	return database, redis
}

func listens(socket string) bool {
	conn, err := net.Dial("unix", socket)
	if err != nil {
		return false
	}
	_ = conn.Close()
	return true
}
