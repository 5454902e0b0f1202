package recall_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/ent"
	"tenure/server/base/setting"
	"tenure/server/guard/model"
	. "tenure/test/scenario"
)

const (
	save   = `mutation($in: ModelInput!) { saveModel(input: $in) { id embeds useCases contextTokens prices { currency input output } } }`
	assign = `mutation($u: UseCase!, $m: ID) { assignModel(useCase: $u, modelId: $m) { id } }`
)

func TestAnEmbeddingModelServesEmbeddingAlone(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	meanings := startEmbedder(co, 0)
	in := co.ModelInput(meanings.input(Vars{"contextTokens": 256}))

	trial := co.Owner.Do(`mutation($in: ModelInput!) { testModel(input: $in) { reachable text } }`, Vars{"in": in})
	require.True(t, trial.Get("reachable").Bool())
	require.Contains(t, trial.Get("text").String(), "384 dimensions")

	saved := co.Owner.Do(save, Vars{"in": in})
	id := saved.Get("id").String()
	require.Equal(t, []string{"EMBEDDING"}, Strings(saved.Get("useCases")))
	require.False(t, co.Owner.Do(`{ settings { aiEnabled } }`).Get("aiEnabled").Bool())

	listed := co.Owner.Do(save, Vars{"in": Vars{"protocol": "OPENAI_CHAT", "name": "text-embedding-3-small", "baseUrl": meanings.url}})
	require.True(t, listed.Get("embeds").Bool())
	require.Equal(t, 0.02, listed.Get("prices.input").Float())
	require.Empty(t, listed.Get("useCases").Array())

	chatID := co.SaveModel(nil)
	require.Equal(t, []string{chatID}, Strings(co.Owner.Do(`query($b: ID!) { modelChoices(brandId: $b) { id } }`, Vars{"b": co.BrandID}).Get("#.id")))
	lisa := co.Hire("Lisa", nil)
	co.Owner.Refused("INVALID", `mutation($id: ID!, $m: ID) { updateMember(id: $id, input: {modelId: $m}) { id } }`, Vars{"id": lisa.ID, "m": id})
	co.Owner.Refused("INVALID", assign, Vars{"u": "SUMMARY", "m": id})
	co.Owner.Refused("INVALID", assign, Vars{"u": "EMBEDDING", "m": chatID})
	co.Owner.Refused("INVALID", save, Vars{"in": co.ModelInput(Vars{"embeds": true})})
	co.Owner.Refused("INVALID", save, Vars{"in": Merge(in, Vars{"id": id, "embeds": false})})
	co.Owner.Do(`mutation($id: ID!) { removeModel(id: $id) }`, Vars{"id": chatID})
}

// It asks the rule itself, so that no call can leave this machine.
func TestAMemberWithItsOwnModelUsesNoOtherHostedServer(t *testing.T) {
	t.Parallel()
	co := WithoutModel(t)
	at := func(address string, embeds bool) string {
		return co.SaveModel(Vars{"protocol": "OPENAI_CHAT", "baseUrl": address, "embeds": embeds})
	}
	hosted, local := at("https://one.invalid/v1", true), at(co.Models.URL, true)
	sameHost, otherHost := at("https://one.invalid/chat/v1", false), at("https://two.invalid/v1", false)
	embeds := func(embedderID string, ownID *string) bool {
		settings := setting.Settings{ModelIDs: map[string]string{"EMBEDDING": embedderID}}
		called, err := model.For(t.Context(), co.DB.Read(), settings, &ent.Member{ModelID: ownID}, model.Embedding)
		require.NoError(t, err)
		return called != nil
	}

	require.True(t, embeds(hosted, nil))
	require.True(t, embeds(hosted, &sameHost))
	require.True(t, embeds(local, &otherHost))
	require.False(t, embeds(hosted, &otherHost))
}
