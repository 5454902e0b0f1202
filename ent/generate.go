// Package ent is the data model. Everything here but schema/, migrations/ and columns.tmpl is generated.
package ent

//go:generate go tool ent generate --feature sql/lock,sql/upsert,sql/execquery --template columns.tmpl ./schema
