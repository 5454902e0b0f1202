package app

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tenure/server/admin/backup"
	"tenure/server/admin/keyring"
	"tenure/server/base/dump"
	"tenure/server/base/secret"
)

const shownTime = "2006-01-02 15:04 MST"

type restoreFlags struct {
	keyFile             string
	replace, withoutKey bool
}

func restoreCommand() *cobra.Command {
	var flags restoreFlags
	command := &cobra.Command{
		Use: "restore FILE or FOLDER", Short: "Restore a backup, or a folder's newest one, while Tenure is stopped", Args: cobra.ExactArgs(1),
		RunE: configured(func(command *cobra.Command, config Config, args []string) error {
			file, err := openBackup(args[0])
			if err != nil {
				return err
			}
			return errors.Join(restore(command, config, file, flags), file.Close())
		}),
	}
	command.Flags().StringVar(&flags.keyFile, "key-file", "", "a file with the backup's secret key, if this machine does not have it")
	command.Flags().BoolVar(&flags.withoutKey, "key-lost", false, "restore without the secret key, and give up every stored password")
	command.Flags().BoolVar(&flags.replace, "replace", false, "replace an installation that is in use, after backing it up")
	command.MarkFlagsMutuallyExclusive("key-file", "key-lost")
	return command
}

func markRestoredCommand() *cobra.Command {
	return &cobra.Command{
		Use: "mark-restored", Short: "Keep work from being done twice after you have restored the database by other means", Args: cobra.NoArgs,
		RunE: configured(func(command *cobra.Command, config Config, _ []string) error {
			if err := cmp.Or(checkUser(config.DataDir), requireData(config)); err != nil {
				return err
			}
			return maintain(command.Context(), config, "", func(keeper backup.Keeper) error {
				done, err := keeper.MarkRestored(command.Context())
				if err == nil {
					printAftermath(command, done)
				}
				return err
			})
		}),
	}
}

// openBackup takes a folder's newest backup, but never the copy of what a restore has replaced.
func openBackup(path string) (*dump.File, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return dump.Open(path)
	}
	all := slices.DeleteFunc(backup.InFolder(path, ""), func(made backup.Made) bool { return backup.Kind(made.Kind) == backup.BeforeRestore })
	switch {
	case len(all) == 0:
		return nil, fmt.Errorf("%s holds no readable backup named tenure-….zip; name the file itself", path)
	case slices.ContainsFunc(all, func(made backup.Made) bool { return made.InstallationID != all[0].InstallationID }):
		return nil, fmt.Errorf("%s holds backups of several installations; name one file", path)
	}
	return dump.Open(all[0].Path)
}

func restore(command *cobra.Command, config Config, file *dump.File, flags restoreFlags) error {
	found, err := findKeys(config)
	if err = cmp.Or(err, backup.Check(file)); err != nil {
		return err
	}
	from, key, err := keysToRestore(found, file, flags)
	if err != nil {
		return err
	}
	command.Printf("Restoring %s, made on %s\n", file.Path, file.TakenAt.Local().Format(shownTime))
	ctx := command.Context()
	return maintain(ctx, config, key, func(keeper backup.Keeper) error {
		done, err := keeper.Restore(ctx, backup.Restoration{File: file, From: from, Replace: flags.replace})
		if err == nil && key != found.present {
			err = secret.ReplaceKey(config.DataDir, key)
		}
		if err != nil {
			return err
		}
		command.Println("\nThe backup is restored.")
		printAftermath(command, done, aboutKey(from, keeper.Box, cmp.Or(found.file, "TENURE_SECRET_KEY"))...)
		return nil
	})
}

// keysToRestore gives the backup's key, and the one to go on with. A key that the admin brings becomes
// the data folder's, so that the copy which they keep stays the right one.
func keysToRestore(found keys, file *dump.File, flags restoreFlags) (from *secret.Box, next string, err error) {
	brought := file.Key
	if flags.keyFile != "" {
		if brought, err = secret.ReadKey(flags.keyFile); err != nil {
			return nil, "", fmt.Errorf("read the key file: %w", err)
		}
	}
	if known, box := keyring.Find(file.KeyCheck, found.all...); box != nil {
		if _, unusable := secret.NewBox(found.present); unusable != nil {
			return box, known, nil //nolint:nilerr // The backup's key takes the place of one that is unusable.
		}
		return box, found.present, nil
	}
	_, from = keyring.Find(file.KeyCheck, brought)
	wanted := strings.TrimSpace("the secret key " + file.KeyName)
	switch {
	case from != nil && found.file != "":
		return from, brought, nil
	case from != nil:
		return from, found.present, nil
	case flags.withoutKey:
		return nil, cmp.Or(found.present, secret.NewKey()), nil
	case flags.keyFile != "":
		return nil, "", fmt.Errorf("this backup needs %s, and %s holds another", wanted, flags.keyFile)
	}
	return nil, "", fmt.Errorf("this backup needs %s, which is not on this machine. Name a copy of the old secret.key with --key-file, "+
		"or set TENURE_SECRET_KEY. If it is gone, --key-lost restores everything but the stored passwords", wanted)
}

func aboutKey(from, to *secret.Box, place string) []string {
	switch {
	case from == nil:
		return []string{
			"The stored secrets are gone. Enter those of models, mail servers, connections, webhooks and single sign-on again.",
			"Second factors are removed, and privacy requests that were open have to be made again.",
			fmt.Sprintf("The secret key is now %s. Keep a copy of %s in another place.", to.Fingerprint(), place),
		}
	case from.Fingerprint() != to.Fingerprint():
		return []string{fmt.Sprintf("The stored passwords are now sealed with the key %s, in %s.", to.Fingerprint(), place)}
	}
	return nil
}

func printAftermath(command *cobra.Command, done backup.Restored, more ...string) {
	lines := append([]string{
		"AI is off. Start Tenure, look around, and switch it on under Settings > Backups.",
		"Work that began earlier asks before each outside step, since that may already have happened.",
		"Everyone signs in again. Passwords, rights and API tokens are as they were at the backup.",
	}, more...)
	if done.Erasures > 0 {
		lines = append(lines, fmt.Sprintf("Erasures on the list: %d. Those that the backup lacks are repeated at the next start.", done.Erasures))
	} else {
		lines = append(lines, "There is no usable list of erasures. If anyone was erased after the backup, erase them again.")
	}
	if len(done.LeftOut) > 0 {
		lines = append(lines, "These tables are not Tenure's, and were left out: "+strings.Join(done.LeftOut, ", "))
	}
	if done.SafetyCopy != "" {
		lines = append(lines, "What it replaced is in "+done.SafetyCopy)
	}
	command.Println("- " + strings.Join(lines, "\n- "))
}
