package chaos_test

import (
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/binary"
	"tenure/test/client"
)

func TestTheDemoFillsItselfAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	r := withPrivateStores(t)
	temporary := tempDir(t)
	// The demo must not so much as connect to the stores of a real installation.
	r.env["TMPDIR"], r.env["TENURE_DATABASE_URL"], r.env["TENURE_REDIS_URL"] = temporary, "postgres:///real?host="+r.dir, "unix://"+filepath.Join(r.dir, "real")
	demo := r.start(r.command("demo"))
	url, err := demo.URL()
	require.NoError(t, err)
	r.co = &binary.Company{Client: client.New(url)}
	_, err = r.co.Call(t.Context(), `mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`,
		client.Vars{"e": r.printed(demo, `Sign in as (\S+) `), "p": r.printed(demo, `the password (\S+)\n`)})
	require.NoError(t, err)
	brands, err := r.co.Call(t.Context(), `{ brands { id } }`, nil)
	require.NoError(t, err)
	r.co.BrandID = brands.Get("0.id").String()

	await(t, "five reports, a question, two approvals, a task that waits for a draft and one that waits for a part", func() bool {
		var cards []string
		for _, task := range r.tasks(`status card { state member { account { name } } }`) {
			if card := task.Get("card"); card.IsObject() && task.Get("status").String() != "DONE" {
				cards = append(cards, card.Get("member.account.name").String()+" "+card.Get("state").String())
			}
		}
		slices.Sort(cards)
		return slices.Equal(cards, []string{
			"Eva WAITING_FOR_APPROVAL", "Lisa DONE", "Lisa DONE", "Lisa DONE", "Lisa WAITING_FOR_REPLY", "Nora QUEUED", "Robin DONE",
			"Taylor WAITING_FOR_REPLY", "Tom DONE", "Tom WAITING_FOR_APPROVAL",
		})
	})
	for _, task := range r.tasks(`title card { steps(first: 15) { nodes { failed result } } }`) {
		require.Empty(t, texts(task.Get("card.steps.nodes.#(failed==true)#.result")), task.Get("title").String())
	}
	waiting, err := r.co.Call(t.Context(), `query($b: ID!) { decisions(brandId: $b) { nodes { kind } } }`, client.Vars{"b": r.co.BrandID})
	require.NoError(t, err)
	require.Subset(t, texts(waiting.Get("nodes.#.kind")), []string{"PROMOTION", "SPOT_CHECK", "LESSON", "TEAM_LESSON", "DRAFT", "FINDING"})
	team, err := r.co.Call(t.Context(), `query($b: ID!) { teamWeek(brandId: $b) { member {
		account { name } milestones { nodes { kind } } lessons { nodes { contradicts { state } } } notes { nodes { state } } performance { weeks { approvalRate } }
	} } }`, client.Vars{"b": r.co.BrandID})
	require.NoError(t, err)
	lisa, tom := team.Get(`#(member.account.name=="Lisa").member`), team.Get(`#(member.account.name=="Tom").member`)
	require.Equal(t, []string{"PROPOSED", "PROMOTED", "PROPOSED"}, texts(lisa.Get("milestones.nodes.#.kind")))
	require.Equal(t, []string{"DEMOTED"}, texts(tom.Get("milestones.nodes.#.kind")))
	require.Equal(t, []string{"REPLACED"}, texts(lisa.Get("lessons.nodes.#.contradicts.state")))
	require.Equal(t, []string{"SHARED", "AWAITING_CONFIRMATION"}, texts(lisa.Get("notes.nodes.#.state")))
	require.Less(t, lisa.Get("performance.weeks.0.approvalRate").Float()+0.2, lisa.Get("performance.weeks.10.approvalRate").Float(), "the curve rises")
	channels, err := r.co.Call(t.Context(), `query($b: ID!) { channels(brandId: $b) { lastMessage { author { name } } } }`, client.Vars{"b": r.co.BrandID})
	require.NoError(t, err)
	require.ElementsMatch(t, []string{"Jonas Ferreira", "Lisa", "Eva", "Taylor"}, texts(channels.Get("#.lastMessage.author.name")))
	tickets, err := r.co.Call(t.Context(), `query($b: ID!) { tickets(brandId: $b) { nodes { stage task { card { state } } } } }`, client.Vars{"b": r.co.BrandID})
	require.NoError(t, err)
	require.Equal(t, []string{"NEEDS_ANSWER", "NEEDS_ANSWER", "ANSWERED", "CLOSED"}, texts(tickets.Get("nodes.#.stage")))
	require.Equal(t, "WAITING_FOR_APPROVAL", tickets.Get("nodes.0.task.card.state").String())
	for query, want := range map[string]string{
		"tasks(brandId: $b) { nodes { sources { title } } }":        "A late harvest in Sidama",
		"agentChats(brandId: $b) { state }":                         `"state":"WAITING_FOR_APPROVAL"`,
		"routines(brandId: $b) { lastFiring { task { title } } }":   "Look into a low rating",
		"webhooks(brandId: $b) { dispatches { nodes { state } } }":  `"state":"DELIVERED"`,
		"templates(brandId: $b) { position { jobTitle } }":          "Sales analyst",
		"members(brandId: $b) { nodes { hiringTests { passed } } }": `"passed":false`,
		"members(brandId: $b) { nodes { rehearsals { state } } }":   `"state":"FINISHED"`,
	} {
		got, err := r.co.Call(t.Context(), "query($b: ID!) { "+query+" }", client.Vars{"b": r.co.BrandID})
		require.NoError(t, err, query)
		require.Contains(t, got.Raw, want)
	}
	r.requireToySignOn()
	r.requireToyChats(r.printed(demo, `Slack or Teams at (\S+)\n`))
	require.NotEmpty(t, filesIn(t, temporary))

	demo.Signal(syscall.SIGINT)

	require.NoError(t, demo.Wait())
	require.Empty(t, filesIn(t, temporary))
	require.Empty(t, filesIn(t, r.dir))
	require.NotContains(t, demo.Output(), "level=ERROR")
}
