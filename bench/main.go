// Bench measures the built binary on its private stores, with fsync on and a model that answers at once.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
)

var (
	retrievalOnly = flag.Bool("retrieval", false, "measure only the retrieval of lessons")
	tuningOnly    = flag.Bool("tuning", false, "measure recall on the tuning cases alone, so as not to see the reported ones")
	watchesOnly   = flag.Bool("watches", false, "measure only the watches, and the latency to compare with")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	dir, err := os.MkdirTemp("", "tenure-bench-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	fmt.Printf("%s/%s, %d cores, data in %s\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), dir)
	b, err := start(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.stop()) }()

	type stages = []func(context.Context) error
	work := stages{b.connect, b.idleMemory("fresh"), b.setUp, b.latency, b.throughputAndStorage, b.signIn, b.idleMemory("after set-up, work and sign-in"), b.watches}
	retrieval := stages{b.withLearner(recallLessons, false, measureRecall), b.withLearner(recallLessons, true, measureRecall), b.withLearner(timedLessons, true, measureRetrievalTime)}
	switch {
	case *retrievalOnly:
		work = stages{b.connect, b.setUp}
	case *tuningOnly:
		work, retrieval = stages{b.connect, b.setUp}, retrieval[:2]
	case *watchesOnly:
		work, retrieval = stages{b.connect, b.setUp, b.latency, b.watches}, nil
	}
	for _, stage := range append(work, retrieval...) {
		if err := stage(ctx); err != nil {
			return err
		}
	}
	return nil
}

func report(measure, format string, figures ...any) {
	fmt.Printf("%-46s%s\n", measure, fmt.Sprintf(format, figures...))
}
