// Eval gives a folder of retail support tasks to a member of the built binary, as tickets.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/caarlos0/env/v11"

	"tenure/bench/eval/suite"
	"tenure/test/modelserver"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := evaluate(ctx, env.ToMap(os.Environ()), os.Stdout)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "eval:", err)
		os.Exit(1)
	}
}

func evaluate(ctx context.Context, variables map[string]string, screen io.Writer) (err error) {
	set, err := readSettings(variables)
	if err != nil {
		return err
	}
	tasks, err := suite.Load(os.DirFS(set.Folder))
	if err != nil {
		return fmt.Errorf("%s is not a folder of support tasks:\n%w", set.Folder, err)
	}
	if set.First > 0 {
		tasks.Tasks = tasks.Tasks[:min(set.First, len(tasks.Tasks))]
	}
	if set.Script != "" {
		model := modelserver.Start(modelserver.Options{}, script{tasks, set.Script == wrongCalls}.answer)
		defer model.Close()
		set.Model = scriptedModel(set.Script, model.URL)
	}
	report, err := openReport(set, len(tasks.Tasks), screen)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, report.close()) }()

	if err = runBoth(ctx, set, tasks, report); ctx.Err() != nil {
		return errors.New("the run was interrupted")
	}
	return err
}

// runBoth gives each run a brand of its own, so that no lesson or ticket of one reaches the other.
func runBoth(ctx context.Context, set settings, tasks *suite.Suite, report *report) (err error) {
	site, err := install(ctx, set)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, site.remove()) }()
	for _, lessons := range []bool{true, false} {
		co, err := site.found(ctx, tasks, lessons)
		if err != nil {
			return err
		}
		for _, task := range tasks.Tasks {
			result, err := co.run(ctx, task)
			if err != nil {
				return fmt.Errorf("task %s: %w", task.ID, err)
			}
			if err := report.add(result); err != nil {
				return err
			}
		}
	}
	return nil
}
