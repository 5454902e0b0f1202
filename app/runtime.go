package app

import (
	"cmp"
	"errors"
	"log/slog"
	"net/url"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"tenure/server/wire/launcher"
	"tenure/server/wire/lease"
)

const maxPrograms = 20

const runtimeHelp = `Run an agent program for each piece of an AI team member's work. It needs no database.

TENURE_RUNTIME_KEY holds the key from the member's profile, and TENURE_URL the address of Tenure.

The program reads its briefing from standard input, and finds its tools at an MCP address that works
for this one piece of work. In its arguments, {config} becomes the path of an MCP configuration file,
and {briefing} that of the briefing. It may write its cost, such as 0.42 USD, to $TENURE_COST_FILE.`

func runtimeCommand() *cobra.Command {
	command := &cobra.Command{Use: "runtime [flags] -- COMMAND [ARGUMENT...]", Short: "Do an AI team member's work with an agent program of your own", Long: runtimeHelp}
	command.Flags().SetInterspersed(false)
	address := command.Flags().String("url", "", "the address of Tenure, instead of TENURE_URL")
	parallel := command.Flags().Int("parallel", 1, "how many programs may run at once, within the member's own limit")
	command.RunE = func(command *cobra.Command, args []string) error {
		key := strings.TrimSpace(os.Getenv("TENURE_RUNTIME_KEY"))
		endpoint, err := url.Parse(strings.TrimRight(strings.TrimSpace(cmp.Or(*address, os.Getenv("TENURE_URL"))), "/"))
		switch {
		case len(args) == 0:
			return errors.New("name the program to run, as in: tenure runtime -- my-agent --mcp-config {config}")
		case !strings.HasPrefix(key, lease.RuntimeKeyPrefix+"_"):
			return errors.New("set TENURE_RUNTIME_KEY to the key from the member's profile, which begins with " + lease.RuntimeKeyPrefix)
		case err != nil || endpoint.Host == "" || endpoint.Scheme != "https" && endpoint.Scheme != "http":
			return errors.New("set TENURE_URL to the address of Tenure, such as https://tenure.example.com")
		case *parallel < 1 || *parallel > maxPrograms:
			return errors.New("--parallel must be from 1 to 20")
		}
		endpoint.Path = strings.TrimSuffix(endpoint.Path, "/mcp") + "/mcp"
		return launcher.Launcher{
			URL: endpoint.String(), Key: key, Command: args, Parallel: *parallel, Pulse: launcher.Pulse, Version: Version,
			Log: slog.New(slog.NewTextHandler(os.Stderr, nil)), Output: os.Stdout,
		}.Serve(command.Context())
	}
	return command
}
