package app

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"

	"github.com/caarlos0/env/v11"

	"tenure/server/base/localstore"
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
}

func configFromEnvironment() (Config, error) {
	config, err := env.ParseAsWithOptions[Config](env.Options{Prefix: "TENURE_"})
	if err != nil {
		return config, fmt.Errorf("a TENURE_ variable is not valid: %w", err)
	}
	if config.Sessions < 1 || config.Sessions > 1000 {
		return config, errors.New("TENURE_SESSIONS must be a number from 1 to 1000")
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
