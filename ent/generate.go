// Package ent is the data model. Everything here but schema/ and migrations/ is generated.
package ent

//go:generate go tool ent generate --feature sql/lock,sql/upsert,sql/execquery ./schema
