package mcpreal

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// ToolCall is one call of a tool.
type ToolCall struct {
	Name      string         `json:"name"`
	Arguments map[string]any `json:"arguments"`
}

// CallTools makes the calls in order with the official TypeScript client, and gives what call.mjs prints.
func CallTools(t testing.TB, address, token string, calls ...ToolCall) gjson.Result {
	t.Helper()
	folder := filepath.Join(moduleRoot(t), "test/mcpreal")
	require.DirExists(t, filepath.Join(folder, "node_modules/@modelcontextprotocol/sdk"), "Run: npm --prefix test/mcpreal ci --ignore-scripts")
	encoded, err := json.Marshal(calls)
	require.NoError(t, err)
	var complaints strings.Builder
	client := exec.CommandContext(t.Context(), "node", filepath.Join(folder, "call.mjs"), address, string(encoded))
	client.Env, client.Stderr = []string{"TOKEN=" + token}, &complaints
	output, err := client.Output()
	require.NoError(t, err, complaints.String())
	return gjson.ParseBytes(output)
}
