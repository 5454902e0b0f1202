package app

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"tenure/ent/migrations"
	"tenure/server/admin/backup"
	"tenure/server/admin/keyring"
	"tenure/server/base/db"
	"tenure/server/base/secret"
)

func rotateKeyCommand() *cobra.Command {
	return &cobra.Command{
		Use: "rotate-key", Short: "Seal every stored password with a new secret key, while Tenure is stopped", Args: cobra.NoArgs,
		Long: "Seal every stored password with a new secret key, while Tenure is stopped.\n\n" +
			"A key in the data folder is replaced there. If the key comes from TENURE_SECRET_KEY, give the\nnew one in TENURE_NEW_SECRET_KEY.",
		RunE: configured(func(command *cobra.Command, config Config, _ []string) error {
			found, err := findKeys(config)
			if err = cmp.Or(err, requireData(config)); err != nil {
				return err
			}
			if found.file == "" && config.NewSecretKey == "" {
				return errors.New("the key comes from TENURE_SECRET_KEY, so give the new one in TENURE_NEW_SECRET_KEY; `openssl rand -hex 32` makes a good one")
			}
			next := cmp.Or(config.NewSecretKey, secret.NewKey())
			if _, err := secret.NewBox(next); err != nil {
				return fmt.Errorf("TENURE_NEW_SECRET_KEY: %w", err)
			}
			if next == found.present {
				return errors.New("TENURE_NEW_SECRET_KEY is the present key")
			}
			return maintain(command.Context(), config, next, func(keeper backup.Keeper) error { return rotate(command, keeper, found, next) })
		}),
	}
}

// rotate starts from whichever key fits, so a run that was cut off is mended by the next.
func rotate(command *cobra.Command, keeper backup.Keeper, found keys, next string) error {
	ctx, to := command.Context(), keeper.Box
	of, err := keeper.FindInstallation(ctx)
	if err != nil {
		return err
	}
	if of.Migration != migrations.Latest() {
		return errors.New("this database belongs to another version of Tenure; use that version, or start this one once to upgrade it")
	}
	_, from := keyring.Find(of.KeyCheck, append(found.all, next)...)
	if from == nil {
		return errNoKey
	}
	err = keeper.DB.Write(ctx, func(tx *db.Tx) error {
		if err := keyring.Rotate(ctx, tx, from, to); err != nil || found.file == "" {
			return err
		}
		return secret.RememberKey(keeper.DataDir, next) // Before the commit, so that no crash can lose it.
	})
	if err != nil {
		return err
	}
	if found.file == "" {
		command.Printf("Everything is sealed with the key %s. Set TENURE_SECRET_KEY to it on every machine.\n", to.Fingerprint())
		command.Println("Keep the old key for as long as you keep backups from before now.")
		return nil
	}
	if err := secret.ReplaceKey(keeper.DataDir, next); err != nil {
		return err
	}
	command.Printf("Everything is sealed with the key %s. Keep a copy of %s in another place.\n", to.Fingerprint(), found.file)
	command.Printf("Backups from before now need the old key %s, which stays in the folder keys beside it.\n", from.Fingerprint())
	return nil
}
