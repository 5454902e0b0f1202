package bridges_test

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
	"tenure/test/slackserver"
)

func TestAReplyComesUnderTheMembersNameAndPictureAndNeverWithoutTheAIMark(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	require.Contains(t, Strings(gjson.Get(w.app(`manifest`).Get("manifest").String(), "oauth_config.scopes.bot")), "chat:write.customize")
	answer := func() slackserver.Message {
		w.ask("Count", Report("Seven."))
		return w.slack.Last(sales)
	}
	plain := answer()
	require.Equal(t, "Lisa (AI)", plain.Username)
	require.Regexp(t, `^Seven\.`, plain.Text)
	require.Empty(t, plain.IconURL)
	require.Empty(t, w.slack.Messages(sales)[0].Username, "the receipt is Tenure's own")

	var portrait bytes.Buffer
	require.NoError(t, png.Encode(&portrait, image.NewGray(image.Rect(0, 0, 8, 8))))
	w.lisa.Update(Vars{"pictureId": w.Owner.UploadFile(w.BrandID, "lisa.png", portrait.Bytes())})
	path, isOurs := strings.CutPrefix(answer().IconURL, w.URL)
	require.True(t, isOurs)
	fetched := w.Visitor().Fetch(path)
	require.Equal(t, http.StatusOK, fetched.Status)
	require.Equal(t, "image/jpeg", http.DetectContentType(fetched.Body))
	require.Equal(t, http.StatusNotFound, w.Visitor().Fetch(path[:len(path)-1]+"x").Status)
	w.lisa.Update(Vars{"pictureId": nil})
	require.Equal(t, http.StatusNotFound, w.Visitor().Fetch(path).Status)

	long := strings.Repeat("Long", 19)
	w.Hire(long, Plays(Report("Eight.")))
	w.slack.Say(w.sam, sales, "", atTenure+long+": Count")
	require.Regexp(t, `^\*`+long+` \(AI\)\*\nEight`, w.slack.Last(sales).Text, "Slack would cut the mark off so long a name")

	w.slack.Fail("auth.test", slackserver.Trouble{Lost: true})
	require.Regexp(t, `^\*Lisa \(AI\)\*\nSeven`, answer().Text, "in doubt")
	w.slack.Withhold("chat:write.customize")
	require.Regexp(t, `^\*Lisa \(AI\)\*\nSeven`, answer().Text)
	trial := w.Owner.Do(`mutation($id: ID!) { testChatApp(id: $id) { works text } }`, Vars{"id": w.slack.ID})
	require.True(t, trial.Get("works").Bool())
	require.Contains(t, trial.Get("text").String(), "add the scope chat:write.customize")
}
