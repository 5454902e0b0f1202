package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"tenure/server/base/localstore"
	"tenure/test/binary"
	"tenure/test/modelserver"
)

const memberCount = 50

// bench is one `tenure serve` with its model.
type bench struct {
	dir, url string
	server   *binary.Process
	model    *modelserver.Server
	database *sql.DB
	company  *binary.Company
	members  []string
	// firstCalls hears when a task's first call arrives, if there is room.
	firstCalls chan time.Time
	assigned   int
}

func start(dir string) (*bench, error) {
	command, err := binary.Command(binary.Env{"TENURE_DATA_DIR": dir, "TENURE_FETCH_ALLOW": "127.0.0.1"}, "serve")
	if err != nil {
		return nil, err
	}
	b := &bench{dir: dir, firstCalls: make(chan time.Time, 1)}
	if b.server, err = binary.Start(command); err != nil {
		return nil, err
	}
	b.model = modelserver.Start(modelserver.Options{}, b.answer)
	return b, nil
}

func (b *bench) answer(_ context.Context, prompt modelserver.Prompt) modelserver.Answer {
	if prompt.Turn() == 0 {
		select {
		case b.firstCalls <- time.Now():
		default:
		}
	}
	return binary.Script(prompt)
}

func (b *bench) stop() (err error) {
	if b.database != nil {
		err = b.database.Close()
	}
	defer b.model.Close()
	return errors.Join(err, b.server.Stop())
}

// connect also makes sure that every commit waits for the disk.
func (b *bench) connect(ctx context.Context) (err error) {
	if b.url, err = b.server.URL(); err != nil {
		return err
	}
	databaseURL, _, _ := localstore.Attach(b.dir)
	if b.database, err = sql.Open("postgres", databaseURL); err != nil {
		return err
	}
	var durable bool
	err = b.database.QueryRowContext(ctx, `SELECT current_setting('fsync') = 'on' AND current_setting('synchronous_commit') = 'on'`).Scan(&durable)
	if err == nil && !durable {
		return errors.New("PostgreSQL does not wait for the disk")
	}
	return err
}

func (b *bench) setUp(ctx context.Context) (err error) {
	if b.company, err = binary.SetUp(ctx, b.url, b.model.URL); err != nil {
		return err
	}
	b.members = make([]string, memberCount)
	for i := range b.members {
		if b.members[i], err = b.company.Hire(ctx, fmt.Sprint("Member ", i+1)); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) signIn(ctx context.Context) error { return b.company.SignIn(ctx, binary.Password) }

// nextTitle counts a task as assigned.
func (b *bench) nextTitle() string {
	b.assigned++
	return fmt.Sprint("Work out the totals of order ", b.assigned)
}

// awaitReports returns when the report of every assigned task is committed.
func (b *bench) awaitReports(ctx context.Context) error {
	for deadline := time.Now().Add(5 * binary.Patience); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		if done, err := b.company.Done(ctx); err != nil || done == b.assigned {
			return err
		}
	}
	return fmt.Errorf("the tasks were not finished:\n%s", b.server.Output())
}
