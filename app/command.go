package app

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"tenure/server/base/db"
	"tenure/server/base/setting"
	"tenure/server/org/auth"
)

// Main runs the command line, and returns the exit code.
func Main() int {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Under nohup, a closed terminal ends nothing.
		endings = append(endings, syscall.SIGHUP)
	}
	signalled, stop := signal.NotifyContext(context.Background(), endings...)
	defer stop()
	ctx, windDown := context.WithCancel(context.Background())
	defer windDown()
	context.AfterFunc(signalled, func() {
		stop() // From here on, a second signal ends the process at once.
		windDown()
	})

	root := &cobra.Command{
		Use: "tenure", Version: Version, SilenceUsage: true,
		Short: "Tenure lets a company hire AI team members.",
		Long:  "Tenure lets a company hire AI team members.\n\nIt is configured by TENURE_ variables, and needs none to start: try `tenure serve`.",
	}
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetOut(os.Stdout)
	root.AddCommand(serveCommand(), workerCommand(), demoCommand(), resetLinkCommand(), runtimeCommand())
	root.AddCommand(backupCommand(), restoreCommand(), markRestoredCommand(), rotateKeyCommand(), doctorCommand())
	if root.ExecuteContext(ctx) != nil {
		return 1
	}
	return 0
}

func configured(run func(*cobra.Command, Config, []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		config, err := configFromEnvironment()
		if err != nil {
			return err
		}
		return run(command, config, args)
	}
}

func serveCommand() *cobra.Command {
	command := &cobra.Command{Use: "serve", Short: "Serve the interface and the API, and do the members' work", Args: cobra.NoArgs}
	noWorker := command.Flags().Bool("no-worker", false, "leave the members' work to other processes")
	command.RunE = configured(func(command *cobra.Command, config Config, _ []string) error {
		ctx := command.Context()
		listener, err := listen(ctx, config)
		if err != nil {
			return err
		}
		return process{config: config}.with(ctx, func(a *App) error {
			settings, err := setting.Load(ctx, a.DB.Read())
			if err != nil {
				return err
			}
			address := origin(config, listener.Addr().String())
			command.Printf("\nTenure is running at %s\n", address)
			if config.DatabaseURL == "" {
				command.Printf("Its data is in %s\n", config.DataDir)
			}
			if !settings.SetUp {
				command.Printf("\nSet it up with this link, which works once:\n\n  %s/setup?token=%s\n\n", address, url.QueryEscape(a.Door.SetUpToken))
			}
			return a.Run(ctx, Roles{Listener: listener, Worker: !*noWorker})
		})
	})
	return command
}

func workerCommand() *cobra.Command {
	return &cobra.Command{
		Use: "worker", Short: "Do the members' work, without serving anything", Args: cobra.NoArgs,
		RunE: configured(func(command *cobra.Command, config Config, _ []string) error {
			return process{config: config, shares: true}.with(command.Context(), func(a *App) error {
				command.Printf("The worker is running, with up to %d sessions at once.\n", config.Sessions)
				return a.Run(command.Context(), Roles{Worker: true})
			})
		}),
	}
}

func resetLinkCommand() *cobra.Command {
	var removeSecondFactor bool
	command := &cobra.Command{
		Use: "reset-link EMAIL", Short: "Print a link that sets a person's password", Args: cobra.ExactArgs(1),
		RunE: configured(func(command *cobra.Command, config Config, args []string) error {
			ctx := command.Context()
			return process{config: config, shares: true}.with(ctx, func(a *App) error {
				link, err := db.Write(ctx, a.DB, func(tx *db.Tx) (*auth.Link, error) {
					if removeSecondFactor {
						if err := auth.RescueSecondFactor(ctx, tx, args[0]); err != nil {
							return nil, err
						}
					}
					return auth.RescueLink(ctx, tx, args[0])
				})
				if err != nil {
					return err
				}
				_, err = fmt.Fprintln(command.OutOrStdout(), link.At(origin(config, config.Addr)))
				return err
			})
		}),
	}
	command.Flags().BoolVar(&removeSecondFactor, "remove-second-factor", false, "also remove a second factor that is lost")
	return command
}
