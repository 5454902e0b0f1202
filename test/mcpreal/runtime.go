package mcpreal

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Runtime is the command of a small outside runtime on the official TypeScript client.
func Runtime(t testing.TB) []string {
	t.Helper()
	folder := filepath.Join(moduleRoot(t), "test/mcpreal")
	require.DirExists(t, filepath.Join(folder, "node_modules/@modelcontextprotocol/sdk"), "Run: npm --prefix test/mcpreal ci --ignore-scripts")
	return []string{"node", filepath.Join(folder, "runtime.mjs")}
}
