// Package class gives every column that can hold text its privacy class. Access and erasure know nothing
// else of a table, so a new one has both once it is declared here. A test fails until it is.
package class

import (
	"maps"
	"strings"
)

// Class says what a column may hold of a person, and what an erasure does with it.
//
// A row is a person's if a Subject or Raw column names them, or if it is Within one of their rows. Such a
// row is deleted, or loses all but its Plain and Shared columns.
type Class int

// The classes.
const (
	// Undeclared is the class of a column that has been forgotten.
	Undeclared Class = iota
	// Plain holds ids, codes or dates. A column named id, or ending in _id or _ids, needs no declaration.
	Plain
	// Opaque is sealed, hashed or binary. It is neither searched nor handed out.
	Opaque
	// Personal is part of a person's row, but is not searched: a namesake's is not theirs.
	Personal
	// Subject says whom a row is about.
	Subject
	// Raw is like Subject, but may hold many people's data. Access gives only the passages that name the person.
	Raw
	// Prose loses each line that names the person.
	Prose
	// Shared is the company's own text or setting. It loses only the name or the address.
	Shared
)

// IsSearched reports whether a column of this class is searched for a person.
func (c Class) IsSearched() bool { return c >= Subject }

// Kind is the heading under which people see a table's rows.
type Kind string

// The kinds, as the API spells them.
const (
	Account   Kind = "ACCOUNT"
	Tasks     Kind = "TASKS"
	Comments  Kind = "COMMENTS"
	Files     Kind = "FILES"
	Messages  Kind = "MESSAGES"
	Mail      Kind = "MAIL"
	Actions   Kind = "ACTIONS"
	Histories Kind = "HISTORIES"
	Learning  Kind = "LEARNING"
	Lessons   Kind = "LESSONS"
	Notes     Kind = "NOTES"
	Knowledge Kind = "KNOWLEDGE"
	Watches   Kind = "WATCHES"
	Notices   Kind = "NOTICES"
	Log       Kind = "AUDIT"
	Settings  Kind = "SETTINGS"
)

// Kinds lists them in the order in which they are shown.
var Kinds = []Kind{Account, Tasks, Comments, Files, Messages, Mail, Actions, Histories, Learning, Lessons, Notes, Knowledge, Watches, Notices, Log, Settings}

// Link ties rows to those of another table.
type Link struct {
	Table string
	// Where is an SQL condition, in which $1 holds the ids of the other table's rows.
	Where string
}

func of(table, column string) Link { return Link{table, column + " = ANY($1)"} }

// Table declares one table. Each class lists its columns, with spaces between them.
type Table struct {
	// Kind is empty for a table that only repeats or serves another, and is not shown.
	Kind                                                 Kind
	Plain, Opaque, Personal, Subject, Raw, Prose, Shared string

	// Within makes a row a person's along with the row that it belongs to.
	Within []Link
	// Concerns adds rows to a person's archive that an erasure leaves alone.
	Concerns []Link
	// Quoting has an SQL condition for each Subject column that is only Prose in some rows.
	Quoting map[string]string
	// Deleted says that a person's row goes altogether. Otherwise it stays, for what is counted from it.
	Deleted bool
	// Blank has an SQL expression for each column that becomes something else than the mark, or empty.
	Blank map[string]string
	// Busy is an SQL condition for a row that has to come to rest before it is erased.
	Busy string
}

// Columns gives the declared columns, each with its class.
func (t Table) Columns() map[string]Class {
	columns := map[string]Class{}
	for class, names := range map[Class]string{
		Plain: t.Plain, Opaque: t.Opaque, Personal: t.Personal, Subject: t.Subject, Raw: t.Raw, Prose: t.Prose, Shared: t.Shared,
	} {
		for name := range strings.FieldsSeq(names) {
			columns[name] = class
		}
	}
	return columns
}

// Of is the class of a column that can hold text.
func (t Table) Of(column string) Class {
	declared := t.Columns()[column]
	if declared == Undeclared && (column == "id" || strings.HasSuffix(column, "_id") || strings.HasSuffix(column, "_ids")) {
		return Plain
	}
	return declared
}

// Tables has every table with such a column, by its name in the database.
var Tables = func() map[string]Table {
	all := map[string]Table{}
	for _, part := range []map[string]Table{people, work, growth, company, mail, bridge} {
		maps.Copy(all, part)
	}
	return all
}()
