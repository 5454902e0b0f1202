package app

import (
	"errors"
	"net/netip"
	"os"

	"github.com/spf13/cobra"

	"tenure/app/demo"
	"tenure/graph/view"
)

func demoCommand() *cobra.Command {
	return &cobra.Command{
		Use: "demo", Short: "Open a throw-away sample company on a scripted model", Args: cobra.NoArgs,
		RunE: configured(func(command *cobra.Command, config Config, _ []string) (err error) {
			ctx := command.Context()
			listener, err := listen(ctx, config)
			if err != nil {
				return err
			}
			// Whatever the environment names, the sample company never touches real data.
			config.DatabaseURL, config.RedisURL, config.SecretKey = "", "", ""
			if config.DataDir, err = os.MkdirTemp("", "tenure-demo-"); err != nil {
				return err
			}
			defer func() { err = errors.Join(err, os.RemoveAll(config.DataDir)) }()

			site, err := demo.StartSite(ctx)
			if err != nil {
				return err
			}
			defer site.Stop()
			config.FetchPorts = []netip.AddrPort{site.Address}
			chats := demo.NewChats()
			config.ChatProviders = chats.Providers()

			clock := &demo.Clock{}
			return process{config: config, disposable: true, clock: clock}.with(ctx, func(a *App) error {
				address := origin(config, listener.Addr().String())
				chatPage, stop, err := demo.Open(ctx, demo.Product{
					Door: a.Door, Post: a.Post, Board: a.Board, Gate: a.Gate, Tickets: a.Tickets,
					Diary: a.Diary, Mailboxes: a.Mailboxes, Routines: a.Routines, Courier: a.Courier, Browser: a.Watcher.Browser, Site: site,
					Exchange: a.Chats, Chats: chats,
					Worker: a.Worker(), Clock: clock, Origin: address, Address: listener.Addr().String(), Out: command.OutOrStdout(),
				})
				if err != nil {
					return err
				}
				defer stop()
				a.Demo = &view.DemoAccess{Email: demo.Email, Password: demo.Password}
				command.Printf("\nThe sample company is running at %s\n", address)
				command.Printf("Sign in as %s with the password %s\n", demo.Email, demo.Password)
				command.Printf("Write to its members from a toy Slack or Teams at %s\n", chatPage)
				command.Printf("Its model is a script, its mail goes nowhere, and everything is deleted when you stop it.\n\n")
				return a.Run(ctx, Roles{Listener: listener, Worker: true})
			})
		}),
	}
}
