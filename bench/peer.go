package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"

	"tenure/server/base/db"
)

const (
	peerProgram  = "bench/peer/agent.mjs"
	peerDatabase = "peer"
)

// peer is LangGraph in a process of its own, which answers each line of JSON with one.
type peer struct {
	command  *exec.Cmd
	orders   io.WriteCloser
	answers  *json.Decoder
	database *sql.DB
	version  string
}

// startPeer does nothing if an earlier part has started it.
func (b *bench) startPeer(ctx context.Context) error {
	if b.peer != nil {
		return nil
	}
	like, err := b.takeSample(ctx)
	if err != nil {
		return err
	}
	if _, err := os.Stat("bench/peer/node_modules"); err != nil {
		return fmt.Errorf("LangGraph is not installed; run make bench in the repository's root: %w", err)
	}
	p := &peer{command: exec.CommandContext(ctx, "node", peerProgram)}
	// Nothing else is inherited, so that no variable turns LangSmith's tracing on.
	p.command.Env, p.command.Stderr = []string{"NODE_ENV=production"}, os.Stderr
	if p.database, err = b.newDatabase(ctx, peerDatabase); err != nil {
		return err
	}
	if p.orders, err = p.command.StdinPipe(); err != nil {
		return err
	}
	answers, err := p.command.StdoutPipe()
	if err != nil {
		return err
	}
	if err := p.command.Start(); err != nil {
		return err
	}
	p.answers, b.peer = json.NewDecoder(answers), p
	return p.ask("start", map[string]any{
		"databaseUrl": b.stores.DatabaseURLFor(peerDatabase), "connections": memberCount, "url": b.model.URL,
		"title": like.title, "request": json.RawMessage(like.requests[0]),
	}, &p.version)
}

func (p *peer) ask(order string, details, answer any) error {
	err := json.NewEncoder(p.orders).Encode([]any{order, details})
	if err == nil {
		err = p.answers.Decode(answer)
	}
	if err != nil {
		return fmt.Errorf("ask LangGraph to %s: %w", order, err)
	}
	return nil
}

// side keeps a thread's messages in one of LangGraph's two ways: "default" or "delta".
func (p *peer) side(mode string) side {
	details := func(w workload) any {
		return map[string]any{"mode": mode, "members": db.Map(w, func(tasks []*task) []string { return db.Map(tasks, (*task).title) })}
	}
	return side{
		name:     fmt.Sprintf("LangGraph %s (%s)", p.version, mode),
		pid:      p.command.Process.Pid,
		database: p.database,
		work:     func(_ context.Context, w workload) error { return p.ask("work", details(w), new(any)) },
		verify: func(_ context.Context, w workload) error {
			var stored int
			if err := p.ask("count", details(w), &stored); err != nil {
				return err
			}
			if stored != w.steps() {
				return fmt.Errorf("LangGraph stored %d of %d steps", stored, w.steps())
			}
			return w.verify(1)
		},
	}
}

func (p *peer) close() error {
	return errors.Join(p.orders.Close(), p.command.Wait(), p.database.Close())
}
