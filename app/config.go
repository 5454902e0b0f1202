package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/caarlos0/env/v11"
	"github.com/lib/pq"
	"github.com/redis/go-redis/v9"

	"tenure/server/admin/monitor"
	"tenure/server/base/db"
	"tenure/server/base/localstore"
	"tenure/server/base/secret"
	"tenure/server/wire/chatapp"
	"tenure/server/wire/fetch"
	"tenure/server/work/bridge"
	"tenure/server/work/calendar"
	"tenure/server/work/integration"
	"tenure/server/work/mail"
)

// Config is what the environment says. Each name has the prefix TENURE_.
type Config struct {
	Addr        string     `env:"ADDR"      envDefault:"127.0.0.1:8080"`
	PublicURL   string     `env:"PUBLIC_URL"`
	DataDir     string     `env:"DATA_DIR"`
	DatabaseURL string     `env:"DATABASE_URL"`
	RedisURL    string     `env:"REDIS_URL"`
	SecretKey   string     `env:"SECRET_KEY"`
	SetUpToken  string     `env:"SETUP_TOKEN"`
	Sessions    int        `env:"SESSIONS"  envDefault:"64"`
	LogLevel    slog.Level `env:"LOG_LEVEL" envDefault:"info"`

	LogFormat    monitor.LogFormat `env:"LOG_FORMAT" envDefault:"text"`
	DrainTime    time.Duration     `env:"DRAIN_TIME" envDefault:"20s"`
	MetricsAddr  string            `env:"METRICS_ADDR"`
	MetricsToken string            `env:"METRICS_TOKEN"`

	FetchAllow        Ranges        `env:"FETCH_ALLOW"`
	MCPCommands       Commands      `env:"MCP_COMMANDS"`
	ConnectionTimeout time.Duration `env:"CONNECTION_TIMEOUT"`
	SlackURL          string        `env:"SLACK_API_URL"`
	TeamsLoginURL     string        `env:"TEAMS_LOGIN_URL"`
	TeamsMetadataURL  string        `env:"TEAMS_METADATA_URL"`
	// NewSecretKey is what `tenure rotate-key` changes to.
	NewSecretKey string `env:"NEW_SECRET_KEY"`
	// PrivateDatabase says that nobody else backs the database up, and KeyFile where SecretKey was read. No variable sets them.
	PrivateDatabase bool
	KeyFile         string
	// MailProviders replaces Google and Microsoft, if it is set. No variable sets it.
	MailProviders map[mail.SignIn]mail.Provider
	// BraveURL replaces the address of Brave's search, if it is set. No variable sets it.
	BraveURL string
	// FetchPorts are single private ports that web access may reach, for the sample company's pages. No variable sets it.
	FetchPorts []netip.AddrPort
	// CalendarProviders replaces Google and Microsoft for calendars, if it is set. No variable sets it.
	CalendarProviders map[calendar.Kind]calendar.Provider
	// ChatProviders replaces the adapters of the chats that it names. No variable sets it.
	ChatProviders map[bridge.Provider]chatapp.Provider
	// Poll replaces how often workers look for jobs other than sessions, if it is set. No variable sets it.
	Poll time.Duration
	// Database replaces connecting to DatabaseURL, if it is set, and is left open. No variable sets it.
	Database *db.DB
}

// Ranges are the private addresses that members' web access may reach.
type Ranges []netip.Prefix

// UnmarshalText reads addresses and ranges, separated by commas or spaces.
func (r *Ranges) UnmarshalText(text []byte) (err error) {
	*r, err = fetch.ParseAllow(string(text))
	return err
}

// Commands are the MCP servers that may be started, by name.
type Commands map[string]integration.Command

// UnmarshalText reads the JSON that other MCP clients take under "mcpServers".
func (c *Commands) UnmarshalText(text []byte) error {
	if err := json.Unmarshal(text, (*map[string]integration.Command)(c)); err != nil {
		return err
	}
	for _, server := range *c {
		if server.Command == "" {
			return errors.New("a command is missing")
		}
	}
	return nil
}

var errRedisURL = errors.New("TENURE_REDIS_URL must be an address such as redis://localhost:6379/0")

func configFromEnvironment() (Config, error) {
	config, err := env.ParseAsWithOptions[Config](env.Options{Prefix: "TENURE_"})
	config.MetricsToken = strings.TrimSpace(config.MetricsToken)
	unreadable, _ := errors.AsType[env.ParseError](err)
	switch {
	case unreadable.Name == "LogLevel":
		return config, errors.New("TENURE_LOG_LEVEL must be debug, info, warn or error")
	case unreadable.Name == "LogFormat":
		return config, errors.New("TENURE_LOG_FORMAT must be text or json")
	case unreadable.Name == "DrainTime" || config.DrainTime < 0 || config.DrainTime > 10*time.Minute:
		return config, errors.New("TENURE_DRAIN_TIME must be a time of at most 10m, such as 90s")
	case config.MetricsToken != "" && (len(config.MetricsToken) < 16 || len(strings.Fields(config.MetricsToken)) != 1):
		return config, errors.New("TENURE_METRICS_TOKEN must have at least 16 characters, and no spaces")
	case unreadable.Name == "MCPCommands":
		return config, errors.New(`TENURE_MCP_COMMANDS must be JSON such as {"files": {"command": "/usr/local/bin/mcp-server-filesystem", "args": ["/srv/share"]}}`)
	case unreadable.Name == "ConnectionTimeout" || config.ConnectionTimeout < 0 || config.ConnectionTimeout > 10*time.Minute:
		return config, errors.New("TENURE_CONNECTION_TIMEOUT must be a time of at most 10m, such as 90s")
	case config.Sessions < 1 || config.Sessions > 1000:
		return config, errors.New("TENURE_SESSIONS must be a number from 1 to 1000")
	case err != nil:
		return config, fmt.Errorf("a TENURE_ variable is not valid: %w", err)
	}
	if _, _, err := net.SplitHostPort(config.MetricsAddr); config.MetricsAddr != "" && err != nil {
		return config, errors.New("TENURE_METRICS_ADDR must be an address with a port, such as 127.0.0.1:9464")
	}
	if err := config.checkStores(); err != nil {
		return config, err
	}
	if config.PublicURL = strings.TrimRight(strings.TrimSpace(config.PublicURL), "/"); config.PublicURL != "" {
		public, err := url.Parse(strings.ToLower(config.PublicURL))
		if err != nil || public.Host == "" || public.Path != "" || public.Scheme != "http" && public.Scheme != "https" {
			return config, errors.New("TENURE_PUBLIC_URL must be an address without a path, such as https://tenure.example.org")
		}
		config.PublicURL = public.Scheme + "://" + public.Host
	}
	if config.DataDir == "" {
		config.DataDir, err = localstore.DefaultDir()
	}
	return config, err
}

// checkStores refuses before anything slow starts. It keeps the parsers' own errors to itself, since
// they repeat the address with its password.
func (c Config) checkStores() error {
	if _, err := pq.NewConnector(c.DatabaseURL); c.DatabaseURL != "" && err != nil {
		return errors.New("TENURE_DATABASE_URL must be an address such as postgres://tenure:password@localhost/tenure?sslmode=disable, " +
			"with special characters in the password percent-encoded")
	}
	if _, err := redis.ParseURL(c.RedisURL); c.RedisURL != "" && err != nil {
		return errRedisURL
	}
	if _, err := secret.NewBox(c.SecretKey); c.SecretKey != "" && err != nil {
		return fmt.Errorf("TENURE_SECRET_KEY: %w", err)
	}
	return nil
}
