package app

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"tenure/server/admin/backup"
	"tenure/server/admin/keyring"
)

var errNoKey = errors.New("the key that this database was set up with is not here: set TENURE_SECRET_KEY to it, or put it back as secret.key in the data folder")

func backupCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "backup [FOLDER or FILE.zip]", Short: "Back up everything to one file, whether or not Tenure is running", Args: cobra.MaximumNArgs(1),
		Long: "Back up everything to one file, whether or not Tenure is running.\n\n" +
			"Without a path it goes to the backup folder, which keeps only the newest ones. A backup to any\nother place is never deleted.",
	}
	withKey := command.Flags().Bool("with-key", false, "put the secret key into the file, for a move to another machine")
	command.RunE = configured(func(command *cobra.Command, config Config, args []string) error {
		ctx, order := command.Context(), backup.Order{Kind: backup.Manual}
		if len(args) > 0 && args[0] != "" {
			order = backup.Order{Kind: backup.Export, Path: args[0]}
		}
		found, err := findKeys(config)
		if err = cmp.Or(err, requireData(config)); err != nil {
			return err
		}
		return maintain(ctx, config, found.present, func(keeper backup.Keeper) error {
			of, err := keeper.FindInstallation(ctx)
			if err != nil {
				return err
			}
			if *withKey {
				if order.Kind != backup.Export {
					return errors.New("a backup with the key does not go to the backup folder; name a file, such as move.zip")
				}
				if order.Key, _ = keyring.Find(of.KeyCheck, found.all...); order.Key == "" {
					return errNoKey
				}
			}
			made, err := keeper.Make(ctx, order)
			if err != nil {
				return err
			}
			command.Printf("Backed up to %s (%s)\n", made.Path, showSize(made.Size))
			switch {
			case *withKey:
				command.Println("It holds the secret key, so whoever has the file can read every stored password.")
				return nil // The settings list only backups without the key.
			case made.KeyName == "":
				command.Printf("Restoring its passwords needs the secret key, but %v.\n", errNoKey)
			default:
				command.Printf("The secret key %s is not in it. Keep a copy of %s in another place.\n", made.KeyName, cmp.Or(found.file, "TENURE_SECRET_KEY"))
			}
			return keeper.Note(ctx, made)
		})
	})
	return command
}
