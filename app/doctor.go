package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"strings"
	"syscall"

	"github.com/redis/go-redis/v9"
	"github.com/spf13/cobra"

	"tenure/server/admin/backup"
	"tenure/server/base/durable"
	"tenure/server/base/localstore"
)

const littleSpace = 1e9

// checkup prints findings as they come. Each one that is not fine names its remedy.
type checkup struct {
	out      io.Writer
	config   Config
	problems int
}

func (c *checkup) say(grade, topic, format string, args ...any) {
	_, _ = fmt.Fprintf(c.out, "%-8s %-12s %s\n", grade, topic, strings.ReplaceAll(fmt.Sprintf(format, args...), "\n", "\n"+strings.Repeat(" ", 22)))
}

func (c *checkup) fine(topic, format string, args ...any) { c.say("ok", topic, format, args...) }
func (c *checkup) warn(topic, format string, args ...any) { c.say("warning", topic, format, args...) }

func (c *checkup) fail(topic, format string, args ...any) {
	c.problems++
	c.say("PROBLEM", topic, format, args...)
}

func doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use: "doctor", Short: "Check the installation, and say how to mend what is wrong", Args: cobra.NoArgs,
		Long: "Check the installation, and say how to mend what is wrong.\n\nIt changes no data and calls no outside system. Its exit code is 1 if it finds a problem.",
		RunE: configured(func(command *cobra.Command, config Config, _ []string) error {
			c := &checkup{out: command.OutOrStdout(), config: config}
			if c.run(command.Context()); c.problems > 0 {
				return fmt.Errorf("problems found: %d", c.problems)
			}
			return nil
		}),
	}
}

func (c *checkup) run(ctx context.Context) {
	c.fine("Tenure", "version %s", Version)
	c.address()
	found, err := findKeys(c.config)
	if err != nil {
		c.fail("Data folder", "%v", err)
		return
	}
	c.dataFolder()
	c.redis(ctx)
	if err := requireData(c.config); err != nil {
		if major, missing := localstore.NewestPostgres(ctx); missing != nil {
			c.fail("PostgreSQL", "%v", missing)
		} else {
			c.fine("PostgreSQL", "version %d is installed", major)
		}
		c.warn("Database", "there is none yet in %s; `tenure serve` makes it, or set TENURE_DATA_DIR", c.config.DataDir)
		return
	}
	if err := maintain(ctx, c.config, found.present, func(keeper backup.Keeper) error { return c.database(ctx, keeper, found) }); err != nil {
		c.fail("Database", "%v", err)
	}
}

func (c *checkup) address() {
	host, _, err := net.SplitHostPort(c.config.Addr)
	ip, _ := netip.ParseAddr(host)
	switch local := host == "localhost" || ip.IsLoopback(); {
	case err != nil:
		c.fail("Address", "%v; set TENURE_ADDR to an address such as 127.0.0.1:8080", err)
	case strings.HasPrefix(c.config.PublicURL, "https:"):
		c.fine("Address", "%s, listening on %s", c.config.PublicURL, c.config.Addr)
	case local && c.config.PublicURL == "":
		c.fine("Address", "%s, for this machine only", origin(c.config, c.config.Addr))
	default:
		c.warn("Address", "passwords may travel unencrypted; put an HTTPS proxy in front, and set TENURE_PUBLIC_URL to its address")
	}
}

func (c *checkup) dataFolder() {
	var disk syscall.Statfs_t
	err := cmp.Or(durable.Probe(c.config.DataDir), syscall.Statfs(c.config.DataDir, &disk))
	switch free := int(disk.Bavail) * int(disk.Bsize); {
	case errors.Is(err, os.ErrNotExist):
	case err != nil:
		c.fail("Data folder", "cannot write to %s: %v", c.config.DataDir, err)
	case free < littleSpace:
		c.warn("Data folder", "only %s are free in %s; make room before the database stops", showSize(free), c.config.DataDir)
	default:
		c.fine("Data folder", "%s, with %s free", c.config.DataDir, showSize(free))
	}
}

func (c *checkup) redis(ctx context.Context) {
	_, running, _ := localstore.Attach(c.config.DataDir)
	address := cmp.Or(c.config.RedisURL, running)
	if address == "" {
		if program, err := localstore.RedisProgram(); err != nil {
			c.fail("Redis", "%v", err)
		} else {
			c.fine("Redis", "%s starts with Tenure", program)
		}
		return
	}
	redis.SetLogger(redisLog{slog.New(slog.DiscardHandler)})
	options, err := redis.ParseURL(address)
	if err == nil {
		client := redis.NewClient(options)
		err = errors.Join(client.Ping(ctx).Err(), client.Close())
	}
	if err != nil {
		c.fail("Redis", "%v; check TENURE_REDIS_URL", err)
		return
	}
	c.fine("Redis", "it answers")
}
