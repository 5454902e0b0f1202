// Command diff writes the migration that takes ent/migrations to ent's schema. Run it from the
// root of the checkout, after go generate ./ent.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"tenure/ent/migrate"
)

const usage = `Usage: go run ./ent/migrations/diff NAME          add a migration, if the schema has changed
       go run ./ent/migrations/diff -remake NAME  replace all migrations with one (never after a release)
       go run ./ent/migrations/diff -check        fail if the schema has changed
`

func main() {
	check := flag.Bool("check", false, "")
	remake := flag.Bool("remake", false, "")
	flag.Usage = func() { fmt.Fprint(os.Stderr, usage) }
	flag.Parse()
	checking := *check && !*remake && flag.NArg() == 0
	writing := !*check && flag.NArg() == 1
	if !checking && !writing {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(flag.Arg(0), *check, *remake); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(name string, check, remake bool) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	server, err := startScratch(ctx)
	if err != nil {
		return err
	}
	defer server.close()

	migrations := history{dir: "ent/migrations", tables: migrate.Tables, server: server}
	if check {
		return migrations.check(ctx)
	}
	path, err := migrations.write(ctx, name, remake, time.Now())
	if err != nil {
		return err
	}
	if path == "" {
		fmt.Println("The migrations are current.")
	} else {
		fmt.Println("Wrote", path)
	}
	return nil
}
