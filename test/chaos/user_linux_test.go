package chaos_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/test/binary"
)

const nobody = 65534

func TestACopyOfTheBinaryServesAPlainUserAndTellsItsChildrenNoSecret(t *testing.T) {
	t.Parallel()
	const marker = "marker-4c1d9e7b-secret"
	r := withPrivateStores(t)
	home := r.dir
	r.modelURL = quotingModel(t, "offer.pdf")
	r.env = binary.Env{"HOME": home, "TENURE_SECRET_KEY": marker, "ANTHROPIC_API_KEY": marker}
	command := r.command("serve")
	// Written by this process, the copy could still be open in another test's fork when it is run.
	require.NoError(t, exec.CommandContext(t.Context(), "install", command.Path, filepath.Join(home, "tenure")).Run())
	command.Path = filepath.Join(home, "tenure")
	if os.Geteuid() == 0 {
		require.NoError(t, os.Chown(home, nobody, nobody))
		command.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	server := r.visit(r.start(command))
	require.DirExists(t, filepath.Join(home, ".local/share/tenure/postgres"))
	page, err := r.co.Send(t.Context(), http.MethodGet, "/", "", nil)
	require.NoError(t, err)
	require.Contains(t, string(page.Body), `<div id="root">`)

	stopWatching := watchChildren(t.Context(), server.PID(), command.SysProcAttr.Credential)
	upload, err := r.co.Upload(t.Context(), r.co.BrandID, "offer.pdf", pdfSaying("Paper bags cost 199 delivered"))
	environments := stopWatching()

	require.NoError(t, err)
	require.Equal(t, http.StatusCreated, upload.Status, string(upload.Body))
	require.Contains(t, r.reportOn(upload.Get("id").String()), "Paper bags cost 199 delivered")
	require.NotEmpty(t, filesIn(t, filepath.Join(home, ".cache/tenure/pdfium")), "the next PDF need not compile the reader again")
	for _, child := range []string{"postgres", "redis-server|valkey-server", "tenure-document-reader"} {
		require.Regexp(t, child, fmt.Sprint(environments), "this child was not seen")
	}
	require.Contains(t, fmt.Sprint(environments), "TZ=UTC", "the environments could not be read")
	require.NotContains(t, fmt.Sprint(environments), marker)
	require.NoError(t, server.Stop())
}

// watchChildren collects the environments of a process's children, by their programs.
func watchChildren(ctx context.Context, pid int, user *syscall.Credential) (stop func() map[string]string) {
	ctx, cancel := context.WithCancel(ctx)
	seen := make(chan map[string]string, 1)
	go func() {
		environments := map[string]string{}
		for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
			for child, program := range children(pid) {
				if _, known := environments[program]; known {
					continue
				}
				// In a container, only a process's own user may read its environment.
				read := exec.Command("cat", "/proc/"+child+"/environ")
				read.SysProcAttr = &syscall.SysProcAttr{Credential: user}
				if environment, err := read.Output(); err == nil {
					environments[program] = string(environment)
				}
			}
		}
		seen <- environments
	}()
	return func() map[string]string {
		cancel()
		return <-seen
	}
}

// children has the program of each child by its id, but for a fork that has not started its own yet.
func children(pid int) map[string]string {
	program := func(id any) string {
		line, _ := os.ReadFile(fmt.Sprintf("/proc/%v/cmdline", id))
		name, _, _ := strings.Cut(string(line), "\x00")
		return name
	}
	found := map[string]string{}
	statuses, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, path := range statuses {
		status, _ := os.ReadFile(path) // The process may have ended.
		if !strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", pid)) {
			continue
		}
		id := filepath.Base(filepath.Dir(path))
		if name := program(id); name != "" && name != program(pid) {
			found[id] = name
		}
	}
	return found
}
