// Package mcpreal gives tests the official MCP servers from npm.
package mcpreal

import (
	"bufio"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Everything is the command of the server that shows every feature of the protocol, on stdio.
func Everything(t testing.TB) []string {
	t.Helper()
	return command(t, "server-everything", "stdio")
}

// Filesystem is the command of the server that reads and writes the files in a folder, on stdio.
func Filesystem(t testing.TB, folder string) []string {
	t.Helper()
	return command(t, "server-filesystem", folder)
}

// StartEverything runs the first of these on streamable HTTP until the test ends, and gives its address.
func StartEverything(t testing.TB) string {
	t.Helper()
	// The server takes a port but no host, and shows its environment to anyone. This keeps it on the
	// loopback address, on a free port that it reports, and ends it when its input closes.
	const confine = `import http from "node:http"; import net from "node:net";
		http.Server.prototype.listen = function () {
			return net.Server.prototype.listen.call(this, 0, "127.0.0.1", () => console.log("port " + this.address().port));
		};
		process.stdin.on("end", () => process.exit()).resume();`
	args := command(t, "server-everything", "streamableHttp")
	server := exec.CommandContext(t.Context(), args[0], append([]string{"--import", "data:text/javascript," + url.PathEscape(confine)}, args[1:]...)...)
	server.Env = []string{}
	_, err := server.StdinPipe()
	require.NoError(t, err)
	output, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // It is killed when the test's context ends.

	for lines := bufio.NewScanner(output); lines.Scan(); {
		if port, ok := strings.CutPrefix(lines.Text(), "port "); ok {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return "http://127.0.0.1:" + port + "/mcp"
		}
	}
	require.FailNow(t, "The everything server ended before it listened.")
	return ""
}

func command(t testing.TB, name string, args ...string) []string {
	t.Helper()
	node, err := exec.LookPath("node")
	require.NoError(t, err, "The official MCP servers need Node: see https://nodejs.org/en/download")
	script := filepath.Join(moduleRoot(t), "test/mcpreal/node_modules/@modelcontextprotocol", name, "dist/index.js")
	require.FileExists(t, script, "The official MCP servers are not installed. Run: npm --prefix test/mcpreal ci --ignore-scripts")
	return append([]string{node, script}, args...)
}

func moduleRoot(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	require.NoError(t, err)
	for {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
		require.NotEqual(t, folder, filepath.Dir(folder), "The test does not run inside the checkout.")
		folder = filepath.Dir(folder)
	}
}
