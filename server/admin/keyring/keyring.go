// Package keyring moves everything that is sealed from one secret key to another.
package keyring

import (
	"context"
	"database/sql"
	"fmt"

	"tenure/server/base/audit"
	"tenure/server/base/db"
	"tenure/server/base/secret"
	"tenure/server/base/setting"
)

// Find gives the first of the keys that fits a key check, or nothing.
func Find(check []byte, keys ...string) (string, *secret.Box) {
	for _, key := range keys {
		if box, err := secret.NewBox(key); err == nil && setting.KeyFits(box, check) {
			return key, box
		}
	}
	return "", nil
}

// Rotate reseals a database that no process uses: a running one would go on sealing with the old key.
func Rotate(ctx context.Context, tx *db.Tx, from, to *secret.Box) error {
	if err := tx.BeAlone(ctx); err != nil {
		return err
	}
	if err := Reseal(ctx, tx, from, to); err != nil {
		return err
	}
	settings, err := setting.Load(ctx, tx.Conn)
	if err != nil {
		return err
	}
	return audit.Record(ctx, tx, nil, audit.Event{
		Action: "settings.key_rotated", SubjectID: settings.InstallationID,
		Before: audit.Fields{"keyFingerprint": from.Fingerprint()}, After: audit.Fields{"keyFingerprint": to.Fingerprint()},
	})
}

// Reseal seals every value with another key. It fails on one that does not open.
func Reseal(ctx context.Context, tx *db.Tx, from, to *secret.Box) error {
	return replace(ctx, tx, func(stored value) ([]byte, error) {
		plain, err := stored.open(from)
		return to.Seal(stored.purpose, plain), err
	})
}

// Blank gives up every value, since its key is lost, and leaves what people can fill in again.
func Blank(ctx context.Context, tx *db.Tx, to *secret.Box) error {
	for _, at := range places {
		if at.whenLost != "" {
			if _, err := tx.ExecContext(ctx, at.whenLost); err != nil {
				return err
			}
		}
	}
	return replace(ctx, tx, func(stored value) ([]byte, error) {
		if stored.at.blank == nil {
			return nil, nil
		}
		return to.Seal(stored.purpose, stored.at.blank()), nil
	})
}

// Check opens every value, and counts them.
func Check(ctx context.Context, conn db.Conn, box *secret.Box) (int, error) {
	settings, err := setting.Load(ctx, conn)
	if err != nil {
		return 0, err
	}
	values, err := read(ctx, conn, &settings)
	for _, stored := range values {
		if _, err := stored.open(box); err != nil {
			return 0, err
		}
	}
	return len(values), err
}

// value is one sealed value: in a row, or else in the settings.
type value struct {
	at          place
	id, purpose string
	sealed      *[]byte
}

func (v value) open(box *secret.Box) (string, error) {
	plain, err := box.Open(v.purpose, *v.sealed)
	if err != nil {
		return "", fmt.Errorf("the secret %q (%s %s) does not open with the key; enter it again in the settings, or remove it", v.purpose, v.at.table, v.id)
	}
	return plain, nil
}

func read(ctx context.Context, conn db.Conn, settings *setting.Settings) (values []value, err error) {
	for purpose, sealed := range inSettings(settings) {
		if len(*sealed) > 0 {
			values = append(values, value{at: place{table: "settings"}, purpose: purpose, sealed: sealed})
		}
	}
	for _, at := range places {
		query := fmt.Sprintf("SELECT id, %s, %s FROM %s WHERE length(%[2]s) > 0", at.purpose, at.column, at.table)
		err := conn.Each(ctx, query, nil, func(rows *sql.Rows) error {
			found := value{at: at, sealed: new([]byte)}
			err := rows.Scan(&found.id, &found.purpose, found.sealed)
			values = append(values, found)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

func replace(ctx context.Context, tx *db.Tx, next func(value) ([]byte, error)) error {
	settings, err := setting.Lock(ctx, tx)
	if err != nil {
		return err
	}
	values, err := read(ctx, tx.Conn, &settings)
	if err != nil {
		return err
	}
	for _, stored := range values {
		if *stored.sealed, err = next(stored); err != nil {
			return err
		}
		if stored.id == "" {
			continue
		}
		update := fmt.Sprintf("UPDATE %s SET %s = nullif($1::bytea, '') WHERE id = $2", stored.at.table, stored.at.column)
		if _, err := tx.ExecContext(ctx, update, *stored.sealed, stored.id); err != nil {
			return err
		}
	}
	return setting.Save(ctx, tx, settings)
}
