package permit_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/guard/permit"
)

func TestAnAgentRunsUnaskedOnlyWhatIsInternalAndBeyondSuspicion(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		c := permit.AgentCase{
			Type: anyType.Draw(t, "type"), Classified: !seldom.Draw(t, "unclassified"), Waived: !seldom.Draw(t, "confirms"),
			SawOutside: seldom.Draw(t, "outside"), SawPrivate: seldom.Draw(t, "private"), Repeat: seldom.Draw(t, "repeat"), Restored: seldom.Draw(t, "restored"),
			Unconfirmed: rapid.IntRange(0, permit.MaxUnconfirmed+1).Draw(t, "before"),
		}
		if seldom.Draw(t, "address") {
			c.Cautions = []permit.Ask{permit.WebAddress}
		}
		suspect := c.SawOutside || c.SawPrivate || c.Repeat || c.Restored || len(c.Cautions) > 0 || c.Unconfirmed >= permit.MaxUnconfirmed
		require.Equal(t, c.Waived && c.Classified && c.Type == permit.Internal && !suspect, c.Ruling().Runs())
		for _, ask := range c.Ruling().Asks {
			require.NotEmpty(t, ask.Sentence().String())
		}
	})
}
