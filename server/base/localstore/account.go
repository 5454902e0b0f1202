package localstore

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

// account is the user that the stores run as.
type account struct{ uid, gid int }

func ownerOf(info fs.FileInfo) account {
	stat := info.Sys().(*syscall.Stat_t)
	return account{uid: int(stat.Uid), gid: int(stat.Gid)}
}

// chooseAccount picks the current user, unless that is root, whom PostgreSQL refuses.
func chooseAccount(home folder) (account, error) {
	if os.Geteuid() != 0 {
		return account{uid: os.Geteuid(), gid: os.Getegid()}, nil
	}
	if err := checkReachable(home.dir); err != nil {
		return account{}, err
	}
	if cluster, err := os.Stat(home.cluster()); err == nil && ownerOf(cluster).uid != 0 {
		return ownerOf(cluster), nil
	}
	for _, name := range []string{"postgres", "_postgres", "nobody"} {
		found, err := user.Lookup(name)
		if err != nil {
			continue
		}
		uid, uidErr := strconv.Atoi(found.Uid)
		gid, gidErr := strconv.Atoi(found.Gid)
		return account{uid: uid, gid: gid}, errors.Join(uidErr, gidErr)
	}
	return account{}, errors.New("PostgreSQL does not run as root, and there is no user postgres or nobody; add one, or run Tenure as another user")
}

func (a account) isCurrent() bool { return a.uid == os.Geteuid() }

// claim makes dir a private folder of the account. Under root it also hands over
// what is inside, since a folder that root has copied belongs to root.
func (a account) claim(dir string) error {
	if err := os.Mkdir(dir, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	info, err := os.Stat(dir)
	if err != nil {
		return err
	}
	if ownerOf(info).uid != a.uid {
		if a.isCurrent() {
			return fmt.Errorf("%s belongs to another user; run Tenure as the user who made it, or set TENURE_DATA_DIR to another folder", dir)
		}
		if err := a.takeOver(dir); err != nil {
			return fmt.Errorf("hand %s to an unprivileged user: %w", dir, err)
		}
	}
	return os.Chmod(dir, 0o700)
}

// takeOver changes dir itself last, so that an interrupted run is repeated.
func (a account) takeOver(dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	err = fs.WalkDir(root.FS(), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		return root.Lchown(path, a.uid, a.gid)
	})
	if err != nil {
		return err
	}
	return root.Chown(".", a.uid, a.gid)
}

// ownFolderMode is for the folders above those of the stores.
func ownFolderMode() fs.FileMode {
	if os.Geteuid() == 0 && !foldersPassByDescriptor {
		return 0o711
	}
	return 0o700
}

// checkReachable says whether an unprivileged child of root can get to its folders in dir.
func checkReachable(dir string) error {
	if foldersPassByDescriptor {
		return nil
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		info, err := os.Stat(dir)
		if err != nil {
			return err
		}
		if info.Mode().Perm()&0o001 == 0 {
			return fmt.Errorf("PostgreSQL does not run as root, and other users cannot enter %s; run Tenure as another user, or set TENURE_DATA_DIR to a new folder such as /var/lib/tenure", dir)
		}
	}
	return nil
}
