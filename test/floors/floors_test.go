// Package floors_test holds the code to its layout: which package may import which.
package floors_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const sdkHome = "tenure/server/wire/llm/provider"

var (
	// A floor imports from itself and from the floors after it.
	floors = []string{"httpd", "admin", "agent", "growth", "work", "guard", "org", "wire", "base"}

	aboveServer = []string{"tenure/app", "tenure/graph", "tenure/jobs", "tenure/bench", "tenure/test"}
	modelSDKs   = []string{"github.com/anthropics/anthropic-sdk-go", "github.com/openai/openai-go"}
	databases   = []string{"tenure/ent", "entgo.io/ent", "github.com/lib/pq", "github.com/redis/go-redis", "github.com/hibiken/asynq"}
)

func TestTheCodeKeepsToItsFloors(t *testing.T) {
	t.Parallel()
	code, err := readImports(os.DirFS("../.."))
	require.NoError(t, err)
	require.Contains(t, code["tenure/server/base/db"], "tenure/ent", "the walk has missed the code")

	if found := breaches(code); len(found) > 0 {
		t.Error("\n" + strings.Join(found, "\n"))
	}
}

func breaches(code imports) []string {
	var found []string
	for from, targets := range code {
		if within(from, "tenure/server") && floorOf(from) < 0 {
			found = append(found, fmt.Sprintf("%s is on none of the floors %v", from, floors))
			continue
		}
		for _, to := range targets {
			if rule := brokenRule(code, from, to); rule != "" {
				found = append(found, fmt.Sprintf("%s imports %s, but %s", from, to, rule))
			}
		}
	}
	slices.Sort(found)
	return found
}

func brokenRule(code imports, from, to string) string {
	isDataModel := within(from, "tenure/ent") && !within(from, "tenure/ent/migrations/diff")
	switch {
	case within(to, modelSDKs...) && !within(from, sdkHome):
		return "the model SDKs are slow to compile and belong to " + sdkHome + " alone"
	case within(from, "tenure/server", "tenure/ent") && within(to, aboveServer...):
		return "server and ent know nothing of what uses them"
	case floorOf(to) >= 0 && floorOf(to) < floorOf(from):
		return fmt.Sprintf("the floor %s is above %s", floors[floorOf(to)], floors[floorOf(from)])
	case within(from, "tenure/server/wire") && code.leadsTo(to, isDatabase):
		return "wire knows no database, not even through another package"
	case isDataModel && within(to, "tenure/server") && code.leadsTo(to, isDatabase):
		return "ent takes only plain values from server, such as money and hours"
	}
	return ""
}

// floorOf counts from the top, and gives -1 for a package on no floor.
func floorOf(pkg string) int {
	return slices.IndexFunc(floors, func(floor string) bool { return within(pkg, "tenure/server/"+floor) })
}

// isDatabase leaves out database/sql/driver, by which a plain value says how it is stored.
func isDatabase(pkg string) bool {
	return pkg == "database/sql" || within(pkg, databases...)
}

func within(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(pkg+"/", root+"/") })
}
