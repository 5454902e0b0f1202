package runtimes_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/binary"
	"tenure/test/mcpreal"
	. "tenure/test/scenario"
)

func (o *office) start(command *exec.Cmd) *binary.Process {
	o.T.Helper()
	process, err := binary.Start(command)
	require.NoError(o.T, err)
	o.T.Cleanup(process.Kill)
	return process
}

// launch runs `tenure runtime`, which is given no database.
func (o *office) launch(program ...string) *binary.Process {
	o.T.Helper()
	command, err := binary.Command(binary.Env{"TENURE_URL": o.URL + "/", "TENURE_RUNTIME_KEY": o.runtime.Key + "\n"}, append([]string{"runtime", "--"}, program...)...)
	require.NoError(o.T, err)
	return o.start(command)
}

func (o *office) printed(process *binary.Process, pattern string) string {
	o.T.Helper()
	found, err := process.Printed(pattern)
	require.NoError(o.T, err)
	return found
}

func TestARuntimeOnTheOfficialClientFinishesATaskThatNeedsAnApproval(t *testing.T) {
	t.Parallel()
	o, script := newOffice(t), mcpreal.Runtime(t)
	finishes := func(title string, mails int) {
		task := o.Assign(o.lisa, title)
		o.approve(task, nil)
		o.Await("the report and its cost", func() bool { return task.Card().State == "DONE" && task.Card().Cost == "0.04" })
		require.Equal(t, []string{"take_on", "send_email", "report"}, Strings(task.Steps().Get("#.tool")))
		require.Equal(t, mails, o.mailsToKim())
	}

	command := exec.Command(script[0], script[1:]...)
	command.Env = []string{"TENURE_MCP_URL=" + o.URL + "/mcp", "TENURE_RUNTIME_KEY=" + o.runtime.Key}
	alone := o.start(command)
	finishes("Tell Kim", 1)
	alone.Kill()

	launcher := o.launch(append(script, "{config}")...)
	finishes("Tell Kim again", 2)
	o.printed(launcher, `The work is done\.[^$]*waiting for work`)
	o.Owner.Do(check, o.hers())
	o.Await("the answer to the check", func() bool { return o.shown("check").String() == "ANSWERED" })
	require.NoError(t, launcher.Stop())
	require.Empty(t, o.lisa.Prompts())
}

// napper does what its task's title says. Asleep, it has a child that ignores being asked to end.
const napper = `
case "$(cat)" in
*"Just leave"*) echo "0,30" > "$TENURE_COST_FILE"; echo "left with key <$TENURE_RUNTIME_KEY>" ;;
*) echo 0.05 > "$TENURE_COST_FILE"; (trap '' TERM; exec sleep 600) & echo "$! $TENURE_MCP_CONFIG" > "$0/new"; mv "$0/new" "$0/child"; wait ;;
esac`

func TestTheCommandEndsItsProgramWithTheLease(t *testing.T) {
	t.Parallel()
	o, folder := newOffice(t), t.TempDir()
	o.Owner.Do(setTries, o.hers(), Vars{"n": 1})
	asleep := func() (requireGone func()) {
		var note []byte
		o.Await("the program", func() bool {
			note, _ = os.ReadFile(filepath.Join(folder, "child"))
			return note != nil
		})
		require.NoError(t, os.Remove(filepath.Join(folder, "child")))
		id, config, _ := strings.Cut(strings.TrimSpace(string(note)), " ")
		pid, err := strconv.Atoi(id)
		require.NoError(t, err)
		require.FileExists(t, config)
		return func() {
			o.Await("the program's child and its key to be gone", func() bool {
				_, err := os.Stat(config)
				return syscall.Kill(pid, 0) != nil && err != nil
			})
		}
	}
	require.ErrorContains(t, o.launch("no-such-program").Wait(), "find the program")

	task := o.Assign(o.lisa, "Sleep on it")
	launcher := o.launch("sh", "-c", napper, folder)
	requireGone := asleep()
	o.lisa.Pause()
	requireGone()
	o.printed(launcher, "The cost will be reported as soon as|The lease is over")
	o.lisa.Resume()
	require.NoError(t, launcher.Stop())
	require.Equal(t, "0.05", task.Card().Cost)

	launcher = o.launch("sh", "-c", napper, folder)
	requireGone = asleep()
	require.NoError(t, launcher.Stop())
	requireGone()
	requireCard(t, task, "QUEUED", "", "")
	require.Equal(t, "0.10", task.Card().Cost)

	launcher = o.launch("sh", "-c", napper, folder)
	requireGone = asleep()
	launcher.Kill()
	requireGone()
	task.Stop()

	left := o.Assign(o.lisa, "Just leave")
	launcher = o.launch("sh", "-c", napper, folder)
	o.printed(launcher, `left with key <>[^$]*The lease is over`)
	requireCard(t, left, "FAILED", "RUNTIME_LOST", "its program ended without a report")
	require.Equal(t, "0.30", left.Card().Cost)
	require.NoError(t, launcher.Stop())

	o.Owner.Do(replaceKey, o.hers())
	require.ErrorContains(t, o.launch("true").Wait(), "This key is unknown, or has ended.")
}
