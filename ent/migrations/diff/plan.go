package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"ariga.io/atlas/sql/migrate"
	"ariga.io/atlas/sql/postgres"
	"ariga.io/atlas/sql/schema"
	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
	entschema "entgo.io/ent/dialect/sql/schema"
	"entgo.io/ent/schema/field"
	"github.com/pressly/goose/v3"
)

// Atlas leaves extensions out of its plans.
const withTrigrams = "CREATE EXTENSION IF NOT EXISTS pg_trgm;\n"

// plan gives the SQL that is missing between files and tables. It builds a database from each and
// compares the two, since ent's own diff leaves out dropped tables.
func (s *scratch) plan(ctx context.Context, files fs.FS, tables []*entschema.Table) (string, error) {
	current, err := s.build(ctx, func(db *sql.DB) error { return replay(ctx, db, files) })
	if err != nil {
		return "", fmt.Errorf("replay the migrations: %w", err)
	}
	wanted, err := s.build(ctx, func(db *sql.DB) error { return create(ctx, db, tables) })
	if err != nil {
		return "", fmt.Errorf("create ent's tables: %w", err)
	}
	changes, err := postgres.DefaultDiff.SchemaDiff(current, wanted, schema.DiffNormalized())
	if err != nil || len(changes) == 0 {
		return "", err
	}
	plan, err := postgres.DefaultPlan.PlanChanges(ctx, "", changes, func(options *migrate.PlanOptions) {
		options.SchemaQualifier = new("")
		options.Indent = "  "
	})
	if err != nil {
		return "", err
	}
	var statements strings.Builder
	for _, change := range plan.Changes {
		statements.WriteString(change.Cmd + ";\n")
	}
	if strings.Contains(statements.String(), "gin_trgm_ops") {
		return withTrigrams + statements.String(), nil
	}
	return statements.String(), nil
}

func (s *scratch) build(ctx context.Context, fill func(*sql.DB) error) (*schema.Schema, error) {
	db, err := s.emptyDatabase(ctx)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	if err := fill(db); err != nil {
		return nil, err
	}
	inspector, err := postgres.Open(db)
	if err != nil {
		return nil, err
	}
	return inspector.InspectSchema(ctx, "public", &schema.InspectOptions{Exclude: []string{goose.DefaultTablename}})
}

func replay(ctx context.Context, db *sql.DB, files fs.FS) error {
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files)
	if errors.Is(err, goose.ErrNoMigrations) {
		return nil
	}
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

func create(ctx context.Context, db *sql.DB, tables []*entschema.Table) error {
	tables, err := entschema.CopyTables(tables)
	if err != nil {
		return err
	}
	sortIDsByBytes(tables)
	if _, err := db.ExecContext(ctx, withTrigrams); err != nil {
		return err
	}
	creator, err := entschema.NewMigrate(entsql.OpenDB(dialect.Postgres, db))
	if err != nil {
		return err
	}
	return creator.Create(ctx, tables...)
}

// sortIDsByBytes keeps ULIDs in the order of their time on any server. Some locales reorder even
// capital letters: Danish puts AA after Z, and Czech CH after H.
func sortIDsByBytes(tables []*entschema.Table) {
	for _, table := range tables {
		for _, column := range table.Columns {
			if column.Type == field.TypeString && (column.Name == "id" || strings.HasSuffix(column.Name, "_id")) {
				column.Collation = "C"
			}
		}
	}
}
