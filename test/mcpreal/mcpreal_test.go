package mcpreal_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/mcp"
	"tenure/server/wire/operation"
	"tenure/test/mcpreal"
)

const marker = "TENURE_MARKER"

func TestMain(m *testing.M) {
	if err := os.Setenv(marker, "ours alone"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

type connection struct {
	t      *testing.T
	server mcp.Server
	tools  map[string]operation.Definition
}

func connect(t *testing.T, server mcp.Server) connection {
	tools, err := mcp.List(t.Context(), server)
	require.NoError(t, err)
	c := connection{t, server, map[string]operation.Definition{}}
	for _, tool := range tools {
		c.tools[tool.Name] = tool
	}
	return c
}

func (c connection) call(want operation.Outcome, name string, args operation.Arguments) string {
	c.t.Helper()
	require.Contains(c.t, c.tools, name)
	args, err := operation.Check(c.tools[name], args)
	require.NoError(c.t, err)
	result, changed := mcp.Call(c.t.Context(), c.server, c.tools[name], args)
	require.False(c.t, changed)
	require.Equal(c.t, want, result.Outcome, result)
	return result.Body
}

func TestEverything(t *testing.T) {
	t.Parallel()
	for name, server := range map[string]func(*testing.T) mcp.Server{
		"stdio": func(t *testing.T) mcp.Server { return mcp.Server{Command: mcpreal.Everything(t)} },
		"HTTP":  func(t *testing.T) mcp.Server { return mcp.Server{URL: mcpreal.StartEverything(t)} },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := connect(t, server(t))
			require.NotContains(t, c.tools, "trigger-sampling-request", "it is offered only to a client that samples")
			require.Equal(t, []string{"conditions", "humidity", "temperature"}, c.tools["get-structured-content"].ResultFields)

			require.Contains(t, c.call(operation.Done, "get-sum", operation.Arguments{"a": json.Number("2"), "b": json.Number("40")}), "42")
			require.Contains(t, c.call(operation.Done, "get-structured-content", operation.Arguments{"location": "Chicago"}), `"humidity":`)
			require.Regexp(t, `\[image/png, \d+ bytes, not shown]`, c.call(operation.Done, "get-tiny-image", nil))

			_, err := operation.Check(c.tools["echo"], nil)
			require.ErrorContains(t, err, "message")
			refused, _ := mcp.Call(t.Context(), c.server, c.tools["echo"], nil)
			require.Equal(t, operation.Failed, refused.Outcome)
			require.Contains(t, refused.Body, "message")
		})
	}
}

func TestTheProgramSeesNoneOfOurEnvironment(t *testing.T) {
	t.Parallel()
	c := connect(t, mcp.Server{Command: mcpreal.Everything(t), Env: []string{"SHOP_TOKEN=hunter22"}})
	var seen map[string]string
	require.NoError(t, json.Unmarshal([]byte(c.call(operation.Done, "get-env", nil)), &seen))

	require.NotContains(t, seen, marker)
	require.Equal(t, "[secret]", seen["SHOP_TOKEN"])
	if runtime.GOOS == "linux" { // Other systems add variables of their own.
		require.ElementsMatch(t, []string{"HOME", "PATH", "SHOP_TOKEN"}, slices.Collect(maps.Keys(seen)))
	}
}

func TestFilesystem(t *testing.T) {
	t.Parallel()
	folder, other := t.TempDir(), t.TempDir()
	c := connect(t, mcp.Server{Command: mcpreal.Filesystem(t, folder)})
	require.True(t, c.tools["read_text_file"].HintsReadOnly)
	require.True(t, c.tools["write_file"].HintsDestructive)

	note := filepath.Join(folder, "note.txt")
	c.call(operation.Done, "write_file", operation.Arguments{"path": note, "content": "Grüße"})
	written, err := os.ReadFile(note)
	require.NoError(t, err)
	require.Equal(t, "Grüße", string(written))
	require.JSONEq(t, `{"content":"Grüße"}`, c.call(operation.Done, "read_text_file", operation.Arguments{"path": note}))

	picture := filepath.Join(folder, "logo.png")
	require.NoError(t, os.WriteFile(picture, make([]byte, 900), 0o600))
	body := c.call(operation.Done, "read_media_file", operation.Arguments{"path": picture})
	require.Contains(t, body, "[image/png, 900 bytes, not shown]")
	require.NotContains(t, body, "AAAA")

	outside := filepath.Join(other, "note.txt")
	require.Contains(t, c.call(operation.Failed, "write_file", operation.Arguments{"path": outside, "content": "x"}), "Access denied")
	require.NoFileExists(t, outside)
}
