package permit_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/base/input"
	"tenure/server/guard/permit"
)

func TestLimitsNeverLoosenAndKeepEveryBan(t *testing.T) {
	tools, order := []string{"", "a", "b"}, []permit.Permission{permit.OnItsOwn, permit.WithApproval, permit.Never}
	strictness := map[permit.Permission]int{order[0]: 0, order[1]: 1, order[2]: 2}
	rules := rapid.SliceOfDistinct(rapid.Custom(func(t *rapid.T) permit.Rule {
		return permit.Rule{
			Effect: rapid.SampledFrom(permit.Types).Draw(t, "effect"), Tool: input.OrNull(rapid.SampledFrom(tools).Draw(t, "tool")),
			Permission: rapid.SampledFrom(order).Draw(t, "permission"),
		}
	}), func(rule permit.Rule) string { return string(rule.Effect) + input.Or(rule.Tool, "") })

	rapid.Check(t, func(t *rapid.T) {
		original, profile := permit.Terms{Rules: rules.Draw(t, "original")}, permit.Terms{Rules: rules.Draw(t, "profile")}
		hired := permit.Defaults()
		require.NoError(t, hired.Tighten(permit.Limits{Rules: append(original.Limits().Rules, profile.Rules...)}))

		require.Equal(t, permit.Onboarding, hired.Level())
		for _, effect := range permit.Types {
			for _, tool := range tools {
				for _, source := range []permit.Terms{permit.Defaults(), original, profile} {
					require.GreaterOrEqual(t, strictness[hired.RuleFor(effect, tool).Permission], strictness[source.RuleFor(effect, tool).Permission], "%s %s", effect, tool)
				}
			}
		}
	})
}
