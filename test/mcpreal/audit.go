package mcpreal

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// AuditGraphQL runs the audits of the GraphQL over HTTP specification, and gives what audit.mjs prints.
func AuditGraphQL(t testing.TB, address string) []gjson.Result {
	t.Helper()
	folder := filepath.Join(moduleRoot(t), "test/mcpreal")
	require.DirExists(t, filepath.Join(folder, "node_modules/graphql-http"), "Run: npm --prefix test/mcpreal ci --ignore-scripts")
	var complaints strings.Builder
	auditor := exec.CommandContext(t.Context(), "node", filepath.Join(folder, "audit.mjs"), address)
	auditor.Env, auditor.Stderr = []string{}, &complaints
	output, err := auditor.Output()
	require.NoError(t, err, complaints.String())
	return gjson.ParseBytes(output).Array()
}
