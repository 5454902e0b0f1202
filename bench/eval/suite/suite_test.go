package suite_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"tenure/bench/eval/suite"
)

func teashop(t *testing.T) fstest.MapFS {
	t.Helper()
	folder := fstest.MapFS{}
	for _, name := range []string{"policy.md", "db.json", "tools.json", "tasks.json", "expected.json"} {
		content, err := os.ReadFile("../testdata/teashop/" + name)
		require.NoError(t, err)
		folder[name] = &fstest.MapFile{Data: content}
	}
	return folder
}

func TestAFlawInTheFolderIsNamed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, old, flawed, want string }{
		{"tools.json", "get_order_details", "book_flight", `tools.json: the shop has no tool "book_flight"; it has calculate, `},
		{"tools.json", `{ "name": "reason" }`, `{ "name": "why" }`, "cancel_pending_order takes the parameters [order_id reason], not [order_id why]"},
		{"tools.json", `"write"`, `"read"`, `cancel_pending_order is not of the kind "read"`},
		{"tasks.json", `"undo",`, `"undo"`, "tasks.json: line 4: invalid character"},
		{"tasks.json", `"undo"`, `7`, "tasks.json: line 3: id cannot be a JSON number"},
		{"tasks.json", `"complaint"`, `"undo"`, "each task needs an id of its own"},
		{"tasks.json", `"ida_7"`, `"kim_1"`, `task "undo": db.json has no user "kim_1"`},
		{"tasks.json", "get_order_details", "calculate", `tools.json has no tool "calculate"`},
		{"expected.json", `"undo"`, `"redo"`, `expected.json: task "undo": it is missing`},
		{"expected.json", `"reason"`, `"why"`, "cancel_pending_order needs the argument reason"},
		{"db.json", `"ida_7": {`, `"kim_1": {`, "who is not among the users"},
	} {
		folder := teashop(t)
		folder[c.file].Data = []byte(strings.Replace(string(folder[c.file].Data), c.old, c.flawed, 1))
		_, err := suite.Load(folder)
		require.ErrorContains(t, err, c.want)
	}
	_, err := suite.Load(fstest.MapFS{"policy.md": {}})
	require.ErrorContains(t, err, "policy.md: it is empty\ndb.json: the folder has no such file")
}

func TestAByteOrderMarkDoesNoHarm(t *testing.T) {
	t.Parallel()
	folder := teashop(t)
	clean, err := suite.Load(folder)
	require.NoError(t, err)
	for _, file := range folder {
		file.Data = append([]byte("\ufeff"), file.Data...)
	}
	marked, err := suite.Load(folder)
	require.NoError(t, err)
	require.Equal(t, clean, marked)
}
