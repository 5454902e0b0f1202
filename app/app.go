// Package app is the command line, and the wiring of everything else.
package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/redis/go-redis/v9"

	"tenure/ent/migrations"
	"tenure/graph/view"
	"tenure/jobs"
	"tenure/server/admin/backup"
	"tenure/server/admin/monitor"
	"tenure/server/admin/privacy"
	"tenure/server/base/clock"
	"tenure/server/base/db"
	"tenure/server/base/live"
	"tenure/server/base/secret"
	"tenure/server/base/setting"
	"tenure/server/base/throttle"
	"tenure/server/guard/effect"
	"tenure/server/guard/meter"
	"tenure/server/org/auth"
	"tenure/server/org/brand"
	"tenure/server/org/login"
	"tenure/server/wire/fetch"
	"tenure/server/wire/llm/provider"
	"tenure/server/work/agentchat"
	"tenure/server/work/assistant"
	"tenure/server/work/bridge"
	"tenure/server/work/calendar"
	"tenure/server/work/integration"
	"tenure/server/work/mail"
	"tenure/server/work/mailbox"
	"tenure/server/work/planning"
	"tenure/server/work/recall"
	"tenure/server/work/routine"
	"tenure/server/work/ticket"
	"tenure/server/work/watch"
	"tenure/server/work/web"
	"tenure/server/work/webhook"
)

// Version is set by the build.
var Version = "dev"

// No connection is held during a model call, so a few serve many sessions.
const databaseConnections = 20

// App is one process's share of an installation.
type App struct {
	DB      *db.DB
	Door    auth.Door
	Meter   meter.Meter
	Gate    effect.Gate
	Index   *recall.Index
	Watcher watch.Watcher
	Post    mail.Post
	Tickets ticket.Desk
	Diary   calendar.Diary
	Board   integration.Switchboard

	Mailboxes mailbox.Reader

	Routines routine.Service
	Courier  webhook.Courier
	Chats    bridge.Exchange
	Keeper   backup.Keeper
	Privacy  privacy.Office
	// Demo, if set before Run, makes every page say that this is the sample company.
	Demo *view.DemoAccess

	station monitor.Station

	config Config
	log    *slog.Logger
	redis  *redis.Client
	hub    *live.Hub
	queue  *jobs.Queue
	leave  func()
}

// Open connects to the stores that the config names, and brings the database up to this version.
func Open(ctx context.Context, config Config, clk clock.Clock, log *slog.Logger) (_ *App, err error) {
	box, err := secret.NewBox(config.SecretKey)
	if err != nil {
		return nil, err
	}
	redisOptions, err := redis.ParseURL(config.RedisURL)
	if err != nil {
		return nil, errRedisURL
	}
	redisOptions.ContextTimeoutEnabled = true
	database, err := OpenDatabase(ctx, config, clk)
	if err != nil {
		return nil, fmt.Errorf("connect to PostgreSQL; check TENURE_DATABASE_URL: %w", err)
	}
	models := monitor.CountedModels{Client: provider.New(), Log: log}
	a := &App{DB: database, Meter: meter.Meter{Client: models, Box: box}, config: config, log: log, redis: redis.NewClient(redisOptions)}
	defer func() {
		if err != nil {
			err = errors.Join(err, a.Close())
		}
	}()
	if err := a.redis.Ping(ctx).Err(); err != nil {
		return nil, fmt.Errorf("connect to Redis; check TENURE_REDIS_URL: %w", err)
	}
	if a.leave, err = database.Occupy(ctx); err != nil {
		return nil, err
	}
	a.Keeper = backup.Keeper{DB: database, Box: box, KeyFile: config.KeyFile, DataDir: config.DataDir, Version: Version, Log: log}
	if err := a.migrate(ctx); err != nil {
		return nil, err
	}
	settings, err := db.Write(ctx, database, func(tx *db.Tx) (setting.Settings, error) {
		settings, err := setting.Install(ctx, tx, box)
		if err != nil {
			return settings, err
		}
		if config.PrivateDatabase {
			if err := backup.NightlyByDefault(ctx, tx); err != nil {
				return settings, err
			}
		}
		return settings, brand.InstallRoles(ctx, tx)
	})
	if err != nil {
		return nil, err
	}

	a.Privacy = privacy.Office{DB: database, Box: box, Keep: a.Keeper.KeepErasures}
	if err := privacy.InstallKey(ctx, database.Read(), box); err != nil {
		return nil, err
	}

	a.hub = live.NewHub(a.redis, settings.InstallationID)
	a.queue = jobs.NewQueue(a.redis, settings.InstallationID, log)
	a.station = monitor.Station{DB: database, Roll: monitor.NewRoll(a.redis, settings.InstallationID), Version: Version}
	database.Listen(a.hub.Hear)
	database.Listen(a.queue.Hear)
	a.Door = auth.Door{DB: database, Box: box, Throttle: throttle.New(a.redis, settings.InstallationID), SetUpToken: cmp.Or(config.SetUpToken, box.Token("setup"))}

	a.Index = recall.NewIndex(database, a.Meter, log)
	vault := login.Vault{DB: database, Box: box}
	a.Post = mail.Post{Vault: vault, Providers: mail.KnownProviders, PublicURL: config.PublicURL}
	if config.MailProviders != nil {
		a.Post.Providers = config.MailProviders
	}
	a.Board = integration.Switchboard{Vault: vault, Commands: config.MCPCommands, Timeout: config.ConnectionTimeout}
	a.Diary = calendar.Diary{Vault: vault, Providers: calendar.KnownProviders}
	if config.CalendarProviders != nil {
		a.Diary.Providers = config.CalendarProviders
	}
	a.Routines = routine.Service{DB: database, Box: box}
	a.Courier = webhook.Courier{DB: database, Box: box, PublicURL: config.PublicURL}
	browser := web.Browser{DB: database, Fetch: fetch.New(config.FetchAllow, clk.Now, config.FetchPorts...), Box: box, BraveURL: config.BraveURL}
	a.Tickets = ticket.Desk{DB: database, Post: a.Post}
	a.Gate = effect.Gate{DB: database, Cautions: ticket.Cautions, Executors: map[string]effect.Executor{
		effect.ByMail:      a.Post,
		effect.ByOperation: a.Board,
		effect.ByCalendar:  a.Diary,
		effect.ByWeb:       browser,
		effect.ByReply:     ticket.Replier{Desk: a.Tickets},
		effect.BySteering:  ticket.Steerer{},
		effect.ByProxy:     assistant.Replier{Post: a.Post},
		effect.ByPlanning:  planning.Planner{},
		effect.ByTasks:     agentchat.Tasks{},
		effect.ByPassing:   assistant.Passer{},
	}}
	a.Chats = bridge.Exchange{DB: database, Box: box, Gate: a.Gate, Providers: chatProviders(config), PublicURL: config.PublicURL}
	a.Gate.Executors[effect.ByChat] = bridge.Replier{Exchange: a.Chats}
	a.Mailboxes = mailbox.Reader{DB: database, Post: a.Post, Desk: a.Tickets, ErasedSince: a.Privacy.ErasedSince}
	a.Watcher = watch.NewWatcher(browser, a.Gate, a.Meter)

	// Nothing is served while a restored database holds someone who has been erased since.
	if err := a.Keeper.RepeatErasures(ctx, a.Privacy.EraseAgain); err != nil {
		return nil, fmt.Errorf("repeat the erasures from after the restored backup; if their list is at fault, mend it and restore again: %w", err)
	}
	return a, nil
}

// OpenDatabase connects to the PostgreSQL that the config names.
func OpenDatabase(ctx context.Context, config Config, clk clock.Clock) (*db.DB, error) {
	if config.Database != nil {
		return config.Database, nil
	}
	return db.Open(ctx, config.DatabaseURL, databaseConnections, clk)
}

// migrate backs the private database up first. Whoever runs another has backups of their own.
func (a *App) migrate(ctx context.Context) error {
	if a.config.PrivateDatabase {
		path, err := a.Keeper.BeforeMigrating(ctx)
		if err != nil {
			return err
		}
		if path != "" {
			a.log.Info("backed the database up before migrating it", "file", path)
		}
	}
	return migrations.Apply(ctx, a.DB.SQL)
}

// Close ends the connections that Open made.
func (a *App) Close() error {
	if a.leave != nil {
		a.leave()
	}
	if a.config.Database == nil {
		_ = a.DB.SQL.Close() // It fails only for a connection that PostgreSQL has already ended.
	}
	return a.redis.Close()
}
