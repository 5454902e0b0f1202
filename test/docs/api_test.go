// Package docs_test runs the manual's examples as they stand on their pages.
package docs_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/test/binary"
	"tenure/test/client"
)

var (
	section = regexp.MustCompile(`(?m)^## `)
	example = regexp.MustCompile("(?s)```sh\n(.*?)```")
	// An example shows what it prints in a comment.
	promised = regexp.MustCompile(`(?m)^# ([\[{].*)$`)
)

func TestTheExamplesOfTheAPIPageRunAgainstTheDemo(t *testing.T) {
	page, err := os.ReadFile("../../docs/api.md")
	require.NoError(t, err)
	sections := run(t, strings.ReplaceAll(string(page), "http://127.0.0.1:8080", startDemo(t)))

	for title, ran := range sections {
		require.NotEmpty(t, ran.answers, title)
		for _, answer := range ran.answers {
			require.Equal(t, title == "Errors", answer.Get("errors").Exists() || answer.Get("error").Exists(), "%s: %s", title, answer.Raw)
		}
		for _, line := range promised.FindAllStringSubmatch(ran.script, -1) {
			require.Contains(t, ran.printed, line[1]+"\n", title)
		}
	}
	require.NotEmpty(t, sections["Tokens"].last("brands.0.id"))
	require.NotEmpty(t, sections["Uploads"].last("createTask.id"))
	require.Contains(t, sections["Subscriptions"].printed, "state: 'DONE'")
	require.Equal(t, "DONE", sections["Subscriptions"].last("setTaskStatus.status"))
	require.NotEmpty(t, sections["Subscriptions"].last("setTaskStatus.card.report"))
	require.Contains(t, sections["Messages"].last("channel.messages.nodes.#.body"), "What did you do today?")
	require.Equal(t, "APPROVED", sections["Approvals"].last("approve.state"))
	require.Equal(t, "1500", sections["Approvals"].last(`approve.changes.#(path=="amountCents").to`))
	require.Equal(t, "2", sections["Paging"].last("tasks.nodes.#"))
	require.NotEqual(t, sections["Paging"].answers[0].Raw, sections["Paging"].answers[1].Raw)
}

// examples are those of one section, after they have run.
type examples struct {
	script, printed string
	// answers are all that curl has received.
	answers []gjson.Result
}

func (e *examples) last(path string) string {
	return e.answers[len(e.answers)-1].Get("data." + path).String()
}

// run gives a page's examples to one shell, which stops at the first failure, and returns them by section.
func run(t *testing.T, page string) map[string]*examples {
	for _, program := range []string{"bash", "curl", "jq", "node"} {
		_, err := exec.LookPath(program)
		require.NoError(t, err, "The examples need %s. Install it, then try again.", program)
	}
	dir, sections := t.TempDir(), map[string]*examples{}
	var script strings.Builder
	script.WriteString("set -euo pipefail\ncurl() { command curl \"$@\" | tee -a \"$section.answers\"; }\n")
	for _, text := range section.Split(page, -1) {
		title, _, _ := strings.Cut(text, "\n")
		for _, found := range example.FindAllStringSubmatch(text, -1) {
			if sections[title] == nil {
				sections[title] = &examples{}
			}
			sections[title].script += found[1]
			script.WriteString("section='" + title + "'\nexec >>\"$section.printed\"\n" + found[1])
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), binary.Patience)
	defer cancel()
	shell := exec.CommandContext(ctx, "bash", "-c", script.String())
	shell.Dir, shell.Env, shell.WaitDelay = dir, []string{"PATH=" + os.Getenv("PATH"), "TMPDIR=" + dir}, time.Second
	complaints, err := shell.CombinedOutput()
	require.NoError(t, err, string(complaints))

	read := func(name string) string {
		text, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		return string(text)
	}
	for title, ran := range sections {
		ran.printed = read(title + ".printed")
		gjson.ForEachLine(read(title+".answers"), func(answer gjson.Result) bool {
			ran.answers = append(ran.answers, answer)
			return true
		})
	}
	return sections
}

// startDemo returns the demo's address once its members have got as far as a reader would find them.
func startDemo(t *testing.T) (url string) {
	command, err := binary.Command(nil, "demo")
	require.NoError(t, err)
	demo, err := binary.Start(command)
	require.NoError(t, err)
	t.Cleanup(func() {
		require.NoError(t, demo.Stop())
		require.NotContains(t, demo.Output(), "level=ERROR")
	})
	url, err = demo.URL()
	require.NoError(t, err)

	reader := client.New(url)
	call := func(operation string, variables client.Vars) gjson.Result {
		value, err := reader.Call(t.Context(), operation, variables)
		require.NoError(t, err)
		return value
	}
	access := call(`{ installation { demo { email password } } }`, nil).Get("demo").Value().(client.Vars)
	call(`mutation($email: String!, $password: String!) { signIn(email: $email, password: $password) { id } }`, access)
	brand := client.Vars{"b": call(`{ brands { id } }`, nil).Get("0.id").String()}
	for deadline := time.Now().Add(binary.Patience); ; time.Sleep(50 * time.Millisecond) {
		if strings.Contains(call(`query($b: ID!) { approvals(brandId: $b, state: PENDING) { nodes { tool } } }`, brand).Raw, "efund") {
			return url
		}
		require.True(t, time.Now().Before(deadline), "no refund came to wait for approval")
	}
}
