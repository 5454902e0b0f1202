package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/user"
	"strconv"
	"syscall"

	"tenure/server/admin/backup"
	"tenure/server/base/clock"
	"tenure/server/base/db"
	"tenure/server/base/localstore"
	"tenure/server/base/secret"
)

// keys are the secret keys that a command can find. It makes none.
type keys struct {
	// present is the one that a process would start with. It is empty if there is none.
	present string
	// file is where that is, unless it comes from the environment.
	file string
	// all also has the data folder's earlier ones.
	all []string
}

func findKeys(config Config) (keys, error) {
	if err := checkUser(config.DataDir); err != nil {
		return keys{}, err
	}
	inFolder, others, err := secret.KeysInFolder(config.DataDir)
	if err != nil {
		return keys{}, fmt.Errorf("read the secret key: %w", err)
	}
	found := keys{present: cmp.Or(config.SecretKey, inFolder), all: append([]string{config.SecretKey, inFolder}, others...)}
	if config.SecretKey == "" {
		found.file = secret.KeyFile(config.DataDir)
	}
	return found, nil
}

// checkUser keeps root from leaving files that the service's own user could not read.
func checkUser(dataDir string) error {
	if info, err := os.Stat(secret.KeyFile(dataDir)); err == nil {
		if uid := int(info.Sys().(*syscall.Stat_t).Uid); uid != os.Geteuid() {
			name := "'#" + strconv.Itoa(uid) + "'"
			if owner, err := user.LookupId(strconv.Itoa(uid)); err == nil {
				name = owner.Username
			}
			return fmt.Errorf("%s belongs to another user; run this as sudo -u %s TENURE_DATA_DIR=%[1]s tenure …", dataDir, name)
		}
	}
	return nil
}

// requireData keeps a command that only looks at an installation from making an empty one.
func requireData(config Config) error {
	if config.DatabaseURL == "" && !localstore.HasDatabase(config.DataDir) {
		return fmt.Errorf("%s holds no database; set TENURE_DATA_DIR or TENURE_DATABASE_URL as for `tenure serve`", config.DataDir)
	}
	return nil
}

// maintain connects to the database as it is, of whatever version, and needs no Redis.
func maintain(ctx context.Context, config Config, key string, use func(backup.Keeper) error) error {
	return process{config: config, shares: true, withoutRedis: true}.withStores(ctx, func(config Config, log *slog.Logger) error {
		database, err := db.Open(ctx, config.DatabaseURL, 2, clock.System{})
		if err != nil {
			return fmt.Errorf("connect to PostgreSQL; check TENURE_DATABASE_URL: %w", err)
		}
		box, _ := secret.NewBox(key) // The Keeper does without one.
		return errors.Join(use(backup.Keeper{DB: database, Box: box, DataDir: config.DataDir, Version: Version, Log: log}), database.SQL.Close())
	})
}

func showSize(bytes int) string {
	switch size := float64(bytes); {
	case size >= 1e9:
		return fmt.Sprintf("%.1f GB", size/1e9)
	case size >= 1e6:
		return fmt.Sprintf("%.1f MB", size/1e6)
	default:
		return fmt.Sprintf("%.0f kB", size/1e3)
	}
}
