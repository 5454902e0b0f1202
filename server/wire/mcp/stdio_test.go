package mcp_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/server/wire/mcp"
	"tenure/server/wire/operation"
)

// TestMain lets the test binary play a server's program, and a Tenure that is about to be killed.
func TestMain(m *testing.M) {
	switch {
	case len(os.Args) > 2 && os.Args[1] == "server":
		serve(os.Args[2], os.Args[3:])
	case len(os.Args) > 2 && os.Args[1] == "tenure":
		_, _ = mcp.List(context.Background(), program("stubborn and mute", os.Args[2]))
	default:
		os.Exit(m.Run())
	}
}

func program(manner string, args ...string) mcp.Server {
	self, _ := os.Executable()
	return mcp.Server{Command: append([]string{self, "server", manner}, args...)}
}

func serve(manner string, args []string) {
	if strings.HasPrefix(manner, "stubborn") {
		digIn(args[0])
		defer time.Sleep(time.Minute)
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan() && manner != "stubborn and mute"; {
		message := gjson.Parse(lines.Text())
		reply := func(member string) { fmt.Printf("{\"jsonrpc\":\"2.0\",\"id\":%s,%s}\n", message.Get("id").Raw, member) }
		switch method := message.Get("method").Str; {
		case method == "server/discover" && manner == "brittle", method == "tools/call" && manner == "crashing":
			panic("a crash")
		case method == "server/discover" && manner == "modern":
			reply(`"result":{"supportedVersions":["2026-07-28"],"capabilities":{}}`)
		case method == "server/discover" && manner != "deaf":
			reply(`"error":{"code":-32601,"message":"unknown"}`)
		case method == "initialize" && manner != "modern":
			reply(`"result":{"protocolVersion":"2025-03-26","capabilities":{}}`)
		case method == "tools/list":
			reply(`"result":{"tools":[{"name":"tell"}]}`)
			if manner == "stuck" {
				time.Sleep(time.Minute)
			}
		case method == "tools/call" && manner == "flooding":
			for {
				fmt.Printf("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/noise\",\"params\":{\"a\":\"%*s\"}}\n", 1<<16, "")
			}
		case method == "tools/call":
			reply(fmt.Sprintf(`"result":{"content":[{"type":"text","text":%q}]}`, strings.Join(append(args, os.Environ()...), "\n")))
		}
	}
}

// digIn ignores SIGTERM and starts children. All hold the named pipe open for as long as they live.
func digIn(pipe string) {
	signal.Ignore(syscall.SIGTERM, syscall.SIGPIPE)
	held, _ := os.OpenFile(pipe, os.O_WRONLY, 0)
	for _, ownSession := range []bool{false, runtime.GOOS == "linux"} {
		child := exec.Command("sleep", "60")
		child.Stdout, child.SysProcAttr = held, &syscall.SysProcAttr{Setsid: ownSession}
		if child.Start() != nil {
			os.Exit(1)
		}
	}
	fmt.Fprintln(held, os.Getenv("HOME"))
	_, _ = syscall.Dup(int(held.Fd())) // The file's finaliser would close the original.
}

func namedPipe(t *testing.T) string {
	pipe := filepath.Join(t.TempDir(), "alive")
	require.NoError(t, syscall.Mkfifo(pipe, 0o600))
	return pipe
}

func TestProgramsOfEveryAgeAreUnderstood(t *testing.T) {
	t.Parallel()
	for _, manner := range []string{"modern", "older", "brittle", "deaf"} {
		t.Run(manner, func(t *testing.T) {
			t.Parallel()
			server := program(manner)
			if manner == "deaf" {
				server.Timeout = 6 * time.Second
			}
			require.Equal(t, []string{"tell"}, names(list(t, server)))
		})
	}
}

func TestAProgramGetsItsArgumentsAndACleanEnvironment(t *testing.T) {
	t.Parallel()
	server := program("modern", "$HOME; echo *")
	server.Env = []string{"REGION=north", "SHOP_API_KEY=" + secret, "STORE=postgres://shop:hunter22@db/shop"}
	lines := strings.Split(callFirst(t, server, nil).Body, "\n")

	require.Len(t, lines, 6)
	require.Equal(t, []string{
		"$HOME; echo *", "PATH=" + os.Getenv("PATH"), lines[2], "REGION=north", "SHOP_API_KEY=[secret]", "STORE=postgres://shop:[secret]@db/shop",
	}, lines)
	require.Regexp(t, "^HOME=.*/tenure-mcp-", lines[2])
	require.NoDirExists(t, strings.TrimPrefix(lines[2], "HOME="))
}

func TestAProgramThatFailsDuringACallLeavesItUnknown(t *testing.T) {
	t.Parallel()
	for manner, want := range map[string]string{"crashing": "broke off", "flooding": "16 MB", "stuck": "in time"} {
		t.Run(manner, func(t *testing.T) {
			t.Parallel()
			server := program(manner)
			if manner == "stuck" {
				server.Timeout = 5 * time.Second
			}
			// The argument is more than a pipe holds, so writing it blocks if nobody reads.
			args := operation.Arguments{"text": strings.Repeat("x", map[string]int{"stuck": 1 << 20}[manner])}
			got := callFirst(t, server, args)
			require.Equal(t, operation.Unknown, got.Outcome)
			require.Contains(t, got.Problem, want)
		})
	}
}

func TestAProgramAndItsChildrenAreGoneAfterwards(t *testing.T) {
	t.Parallel()
	pipe := namedPipe(t)
	alive, err := syscall.Open(pipe, syscall.O_RDONLY|syscall.O_NONBLOCK|syscall.O_CLOEXEC, 0)
	require.NoError(t, err)
	defer syscall.Close(alive)
	list(t, program("stubborn", pipe))

	said := make([]byte, 4096)
	n, err := syscall.Read(alive, said)
	require.NoError(t, err)
	require.Positive(t, n)
	n, err = syscall.Read(alive, said)
	require.NoError(t, err, "a process still holds the pipe")
	require.Zero(t, n)
}

func TestAProgramAndItsChildrenEndWhenWeAreKilled(t *testing.T) {
	t.Parallel()
	pipe := namedPipe(t)
	tenure := exec.Command(program("").Command[0], "tenure", pipe)
	require.NoError(t, tenure.Start())
	alive, err := os.Open(pipe)
	require.NoError(t, err)
	defer alive.Close()
	said := bufio.NewReader(alive)
	home, err := said.ReadString('\n')
	require.NoError(t, err)

	killed := time.Now()
	require.NoError(t, tenure.Process.Kill())
	require.ErrorContains(t, tenure.Wait(), "killed")
	_, err = said.ReadByte()
	require.ErrorIs(t, err, io.EOF)
	require.Less(t, time.Since(killed), 30*time.Second, "they ended only by themselves")
	require.Eventually(t, func() bool {
		_, err := os.Stat(strings.TrimSpace(home))
		return os.IsNotExist(err)
	}, 30*time.Second, 10*time.Millisecond)
}
