package main

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"net/http"

	"golang.org/x/sync/errgroup"

	"tenure/test/client"
)

// floor is the least that a durable step can be: one HTTP call, with a request that is ready made, and one commit.
func (b *bench) floor(ctx context.Context, database *sql.DB, like sample) (side, error) {
	database.SetMaxIdleConns(memberCount)
	if _, err := database.ExecContext(ctx, `CREATE TABLE steps (task int, step int, reply text NOT NULL, PRIMARY KEY (task, step))`); err != nil {
		return side{}, err
	}
	caller := client.New(b.model.URL)
	finish := func(ctx context.Context, t *task) error {
		for step, request := range like.requests {
			reply, err := caller.Send(ctx, http.MethodPost, "/v1/messages", "application/json", bytes.ReplaceAll(request, []byte(like.title), []byte(t.title())))
			if err != nil {
				return err
			}
			if _, err := database.ExecContext(ctx, `INSERT INTO steps VALUES ($1, $2, $3)`, t.number, step, string(reply.Body)); err != nil {
				return err
			}
		}
		return nil
	}
	work := func(ctx context.Context, w workload) error {
		var group errgroup.Group
		for _, tasks := range w {
			group.Go(func() (err error) {
				for i := 0; i < len(tasks) && err == nil; i++ {
					err = finish(ctx, tasks[i])
				}
				return err
			})
		}
		return group.Wait()
	}
	verify := func(ctx context.Context, w workload) error {
		var stored int
		if err := database.QueryRowContext(ctx, `SELECT count(*) FROM steps WHERE task >= $1`, w[0][0].number).Scan(&stored); err != nil {
			return err
		}
		if stored != w.steps() {
			return fmt.Errorf("the floor stored %d of %d steps", stored, w.steps())
		}
		return w.verify(0)
	}
	return side{name: "The floor", database: database, extraTasks: scaled(8 * tasksPerMember), work: work, verify: verify}, nil
}
