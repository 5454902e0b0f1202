// Bench measures the built binary, and LangGraph beside it, with fsync on and a stand-in for the model.
// Its arguments name the parts to run. Without any, it runs them all.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

var (
	scale      = flag.Float64("scale", 1, "multiplies the numbers of tasks, rounds, calls and cards; the aims hold for 1")
	withPeer   = flag.Bool("peer", true, "measure LangGraph and the floor too")
	tuningOnly = flag.Bool("tuning", false, "measure recall on the tuning cases alone, so as not to see the reported ones")
)

type part struct {
	name    string
	measure func(*bench, context.Context) error
}

// parts run in this order, on one installation.
var parts = []part{
	{"latency", (*bench).latency},
	{"steps", (*bench).steps},
	{"growth", (*bench).growth},
	{"page", (*bench).page},
	{"idle", (*bench).idle},
	{"start", (*bench).start},
	{"load", (*bench).load},
	{"watches", (*bench).watches},
	{"retrieval", (*bench).retrieval},
}

func main() {
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(names []string) (err error) {
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	b := &bench{model: startModel()}
	defer func() { err = errors.Join(err, b.close()) }()
	if err := b.open(ctx); err != nil {
		return err
	}
	fmt.Printf("%s/%s, %d cores, scale %g\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), *scale)
	reportHead()
	var times []string
	for _, part := range chosen {
		began := time.Now()
		if err := part.measure(b, ctx); err != nil {
			return fmt.Errorf("%s: %w", part.name, cmp.Or(b.model.problem(), err))
		}
		times = append(times, fmt.Sprintf("%s %.0f s", part.name, time.Since(began).Seconds()))
	}
	fmt.Printf("\nThe parts took: %s\n", strings.Join(times, ", "))
	return nil
}

func choose(names []string) ([]part, error) {
	var known []string
	var chosen []part
	for _, part := range parts {
		known = append(known, part.name)
		if len(names) == 0 || slices.Contains(names, part.name) {
			chosen = append(chosen, part)
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("%q is no part; flags come first, and the parts are %s", name, strings.Join(known, ", "))
		}
	}
	return chosen, nil
}

// scaled is never less than one.
func scaled(count int) int { return max(int(float64(count)**scale+0.5), 1) }
