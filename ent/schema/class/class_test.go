package class_test

import (
	"slices"
	"testing"

	"entgo.io/ent/dialect/sql/schema"
	"entgo.io/ent/schema/field"
	"github.com/stretchr/testify/assert"

	"tenure/ent/migrate"
	"tenure/ent/schema/class"
)

func TestEveryColumnThatCanHoldTextDeclaresItsClass(t *testing.T) {
	t.Parallel()
	for _, table := range migrate.Tables {
		for _, column := range table.Columns {
			if slices.Contains([]field.Type{field.TypeString, field.TypeJSON, field.TypeBytes, field.TypeOther}, column.Type) {
				assert.NotEqual(t, class.Undeclared, class.Tables[table.Name].Of(column.Name),
					"declare the privacy class of %s.%s in ent/schema/class", table.Name, column.Name)
			}
		}
	}
}

func TestEveryDeclarationFitsItsTable(t *testing.T) {
	t.Parallel()
	for name, declared := range class.Tables {
		at := slices.IndexFunc(migrate.Tables, func(table *schema.Table) bool { return table.Name == name })
		if !assert.GreaterOrEqual(t, at, 0, "there is no table %s", name) {
			continue
		}
		for column := range declared.Columns() {
			assert.True(t, migrate.Tables[at].HasColumn(column), "there is no column %s.%s", name, column)
		}
		for column := range declared.Blank {
			assert.True(t, migrate.Tables[at].HasColumn(column), "there is no column %s.%s", name, column)
		}
		for _, link := range slices.Concat(declared.Within, declared.Concerns) {
			assert.Contains(t, class.Tables, link.Table, "%s links to it", name)
		}
	}
}
