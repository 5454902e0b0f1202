package floors_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
)

func TestEachRuleCatchesItsBreach(t *testing.T) {
	t.Parallel()
	const allowed = ""
	for _, c := range []struct{ file, imported, want string }{
		{"server/work/task/a.go", "tenure/server/org/inbox", allowed},
		{"server/work/task/a.go", "tenure/server/work/mention", allowed},
		{"server/org/inbox/a.go", "tenure/server/work/task", "work is above org"},
		{"server/base/live/a_darwin.go", "tenure/server/httpd", "httpd is above base"},
		{"server/workshop/a.go", "fmt", "none of the floors"},
		{"server/httpd/a.go", "tenure/graph/generated", "know nothing of what uses them"},
		{"server/work/task/a_test.go", "tenure/app", allowed},
		{"server/wire/llm/provider/a.go", "github.com/openai/openai-go/v3", allowed},
		{"app/a.go", "github.com/anthropics/anthropic-sdk-go/v2/option", "model SDKs"},
		{"server/wire/fetch/a.go", "tenure/server/base/money", allowed},
		{"server/wire/fetch/a.go", "database/sql", "knows no database"},
		{"server/wire/fetch/a.go", "tenure/server/base/audit", "knows no database"},
		{"ent/schema/a.go", "tenure/server/base/money", allowed},
		{"ent/schema/a.go", "tenure/server/base/audit", "only plain values"},
	} {
		t.Run(c.file+" imports "+c.imported, func(t *testing.T) {
			t.Parallel()
			code, err := readImports(fstest.MapFS{
				"server/base/money/money.go": importing("database/sql/driver"),
				"server/base/audit/audit.go": importing("tenure/server/base/db"),
				"server/base/db/db.go":       importing("tenure/ent"),
				c.file:                       importing(c.imported),
			})
			require.NoError(t, err)
			found := breaches(code)
			if c.want == allowed {
				require.Empty(t, found)
				return
			}
			require.Len(t, found, 1)
			require.Contains(t, found[0], c.want)
		})
	}
}

func importing(pkg string) *fstest.MapFile {
	return &fstest.MapFile{Data: fmt.Appendf(nil, "package a\nimport %q", pkg)}
}
