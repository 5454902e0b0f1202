package setting

import (
	"time"

	"tenure/server/base/secret"
)

// Backup is when and where backups are made.
type Backup struct {
	// Nightly is nil until the operator chooses, or Tenure first runs on its private database.
	Nightly *bool `json:"nightly"`
	Hour    int   `json:"hour"`
	Keep    int   `json:"keep"`
	// Folder is empty for the one in the data folder.
	Folder string `json:"folder"`
}

// Restore is the last restore, for as long as work from before it has to ask.
type Restore struct {
	At       time.Time `json:"at"`
	BackupAt time.Time `json:"backupAt"`
	// Erasures is the hashed list of erasures, until they have been repeated.
	Erasures []byte `json:"erasures,omitempty"`
}

// Follows reports whether there is a restore, and an instant lies before it.
func (r *Restore) Follows(instant time.Time) bool { return r != nil && !instant.After(r.At) }

// KeyFits reports whether a key is the one that sealed an installation's key check.
func KeyFits(box *secret.Box, check []byte) bool {
	_, err := box.Open(KeyCheck, check)
	return err == nil
}
