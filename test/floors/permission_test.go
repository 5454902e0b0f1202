package floors_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestNothingThatAModelWritesLeadsToAPermission(t *testing.T) {
	t.Parallel()
	code, err := readMentions(os.DirFS("../.."), "server")
	require.NoError(t, err)
	require.Contains(t, code.route(changesRights, "server/growth/trackrecord"), "server/guard/permit.rewrite", "the walk has missed the code")
	require.NotEmpty(t, code.route(changesRights, "server/guard/effect"), "the walk has missed “from now on”")

	for _, pkg := range []string{"server/growth/lesson", "server/work/note", "server/work/knowledge", "server/guard/instruction", "server/work/agentchat", "server/agent"} {
		require.Empty(t, code.route(changesRights, pkg))
	}
}

func TestOnlyTheTrackRecordPromotesAndDemotes(t *testing.T) {
	t.Parallel()
	code, err := readMentions(os.DirFS("../.."), "server", "graph", "jobs", "app")
	require.NoError(t, err)
	for _, change := range []string{"server/guard/permit.Promote", "server/guard/permit.Revoke", "server/guard/permit.Demote"} {
		var users []string
		for name, used := range code {
			if pkg, _, _ := strings.Cut(name, "."); name != change && slices.Contains(used, change) {
				users = append(users, pkg)
			}
		}
		require.Equal(t, []string{"server/growth/trackrecord"}, users, change)
	}
}
