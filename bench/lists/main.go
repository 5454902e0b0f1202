// Lists measures the interface's lists on the built binary, with a long history and with a tenth of it.
// Run it from the root of the checkout, where it finds the interface's queries.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"syscall"

	"tenure/test/pagequery"
)

const fewestTasks = 100_000

var (
	tasks   = flag.Int("tasks", 500_000, "the length of the long history; the aims hold for the default")
	keep    = flag.String("keep", "", "a folder in which the databases are kept, and used again by later runs")
	only    = flag.String("only", "", "measure only the views whose name matches this regular expression")
	rounds  = flag.Int("rounds", 40, "how often each view is timed")
	explain = flag.Bool("explain", false, "show the costliest statements of each view")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "lists:", err)
		os.Exit(1)
	}
}

func run() (err error) {
	if *tasks < fewestTasks || *rounds < 1 {
		return fmt.Errorf("ask for at least %d tasks and one round", fewestTasks)
	}
	wanted, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	queries, err := pagequery.Read(os.DirFS("frontend/src"))
	if err != nil {
		return fmt.Errorf("read the interface's queries; run this from the root of the checkout: %w", err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	dir := *keep
	if dir == "" {
		if dir, err = os.MkdirTemp("", "tenure-lists-"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	}
	short, long := &site{tasks: *tasks / 10, queries: queries}, &site{tasks: *tasks, queries: queries}
	defer func() { err = errors.Join(err, short.close(), long.close()) }()
	for _, s := range []*site{short, long} {
		if err := s.open(ctx, dir); err != nil {
			return fmt.Errorf("the history of %d tasks: %w", s.tasks, err)
		}
	}
	return compare(ctx, short, long, wanted)
}
