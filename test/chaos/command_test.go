package chaos_test

import (
	"net"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/binary"
	"tenure/test/client"
)

func TestResetLinkLetsTheOwnerBackInWhetherOrNotTheServerRuns(t *testing.T) {
	t.Parallel()
	r := withPrivateStores(t)
	server := r.serve()
	require.Contains(t, server.Output(), r.co.URL+"/setup?token="+binary.SetUpToken)
	require.Contains(t, r.refusal("reset-link", "nobody@example.org"), "No account has this address.")
	require.Contains(t, r.refusal("serve"), "the data folder is in use by another Tenure")

	r.resetPassword(r.resetLink("Olivia@Example.org"), "a password made while it ran")

	require.NoError(t, server.Stop())
	link := r.resetLink(binary.Email)
	r.serve()
	r.resetPassword(link, "a password made while it was down")
}

func (r *rig) resetLink(email string) *url.URL {
	r.t.Helper()
	process := r.start(r.command("reset-link", email))
	require.NoError(r.t, process.Wait())
	link, err := url.Parse(r.printed(process, `^(http\S+)\n$`))
	require.NoError(r.t, err)
	return link
}

func (r *rig) resetPassword(link *url.URL, password string) {
	r.t.Helper()
	_, err := client.New(r.co.URL).Call(r.t.Context(), `mutation($t: String!, $p: String!) { resetPassword(token: $t, password: $p) { id } }`,
		client.Vars{"t": link.Query().Get("token"), "p": password})
	require.NoError(r.t, err)
	require.NoError(r.t, r.co.SignIn(r.t.Context(), password))
}

func TestATakenPortIsReportedBeforeAnythingStarts(t *testing.T) {
	t.Parallel()
	taken, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	r := withPrivateStores(t)
	r.env["TENURE_ADDR"] = taken.Addr().String()

	require.Contains(t, r.refusal("serve"), "address already in use; set TENURE_ADDR to another address")
	require.Empty(t, filesIn(t, r.dir))
}

func TestABadSettingIsNamedAndItsPasswordIsNot(t *testing.T) {
	t.Parallel()
	nowhere := tempDir(t)
	file := filepath.Join(nowhere, "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	for _, bad := range []struct{ name, value, want string }{
		{"TENURE_SESSIONS", "many", "TENURE_SESSIONS must be a number from 1 to 1000"},
		{"TENURE_SESSIONS", "0", "TENURE_SESSIONS must be a number from 1 to 1000"},
		{"TENURE_LOG_LEVEL", "loud", "TENURE_LOG_LEVEL must be debug, info, warn or error"},
		{"TENURE_CONNECTION_TIMEOUT", "90", "TENURE_CONNECTION_TIMEOUT must be a time of at most 10m"},
		{"TENURE_LOG_FORMAT", "xml", "TENURE_LOG_FORMAT must be text or json"},
		{"TENURE_DRAIN_TIME", "90", "TENURE_DRAIN_TIME must be a time of at most 10m"},
		{"TENURE_METRICS_TOKEN", "hunter2", "TENURE_METRICS_TOKEN must have at least 16 characters"},
		{"TENURE_METRICS_ADDR", "9464", "TENURE_METRICS_ADDR must be an address with a port"},
		{"TENURE_ADDR", "8080", "missing port in address; set TENURE_ADDR"},
		{"TENURE_PUBLIC_URL", "tenure.example.org", "TENURE_PUBLIC_URL must be an address"},
		{"TENURE_SECRET_KEY", "hunter2", "TENURE_SECRET_KEY: the secret key needs at least 16 characters"},
		{"TENURE_DATA_DIR", filepath.Join(file, "data"), "set TENURE_DATA_DIR to a folder that you may write to"},
		{"TENURE_REDIS_URL", "unix://:hunter2%@" + nowhere, "TENURE_REDIS_URL must be an address"},
		{"TENURE_DATABASE_URL", "postgres://tenure:hunter2%@/tenure?host=" + nowhere, "TENURE_DATABASE_URL must be an address"},
		{"TENURE_DATABASE_URL", "postgres://tenure:hunter2@/tenure?host=" + nowhere, "connect to PostgreSQL; check TENURE_DATABASE_URL"},
	} {
		t.Run(bad.name, func(t *testing.T) {
			r := withPrivateStores(t)
			r.env[bad.name] = bad.value

			printed := r.refusal("serve")

			require.Contains(t, printed, bad.want)
			require.NotContains(t, printed, "hunter2")
		})
	}
}

func filesIn(t *testing.T, dir string) []os.DirEntry {
	t.Helper()
	files, err := os.ReadDir(dir)
	require.NoError(t, err)
	return files
}
