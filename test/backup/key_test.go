package backup_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/admin/backup"
	"tenure/server/admin/keyring"
	"tenure/server/base/db"
	"tenure/server/base/secret"
	. "tenure/test/scenario"
)

func changeKey(t *testing.T, config *app.Config) *secret.Box {
	config.SecretKey = secret.NewKey()
	box, err := secret.NewBox(config.SecretKey)
	require.NoError(t, err)
	return box
}

func TestSecretsOutlastANewKeyAndCanBeEnteredAgainAfterALostOne(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	co, ctx, first := o.Company, t.Context(), o.Worker.Keeper.Box
	co.UpdateWebSettings(Vars{"braveApiKey": SearchKey})
	hooked := co.Owner.Do(`mutation($in: RoutineInput!) { saveRoutine(input: $in) { secretUrl } }`, Vars{"in": Vars{
		"brandId": co.BrandID, "name": "Orders", "memberId": co.Hire("Tom", Always(Done)).ID, "task": Vars{"title": "Order"}, "onWebhook": Vars{"proof": "SECRET_URL"},
	}}).Get("secretUrl").String()
	hooked = strings.TrimPrefix(hooked, co.URL)
	slack := co.ConnectSlack()
	callHook := func() int {
		answer, err := http.Post(co.URL+hooked, "application/json", strings.NewReader("{}"))
		require.NoError(t, err)
		require.NoError(t, answer.Body.Close())
		return answer.StatusCode
	}
	_, mailbox := o.connectMailbox()
	canReadMail := func() bool {
		return co.Owner.Do(`mutation($id: ID!) { testMailbox(id: $id) { works } }`, mailbox).Get("works").Bool()
	}
	requireAllWork := func(title string) {
		t.Helper()
		require.True(t, canReadMail())
		sealed, err := keyring.Check(ctx, co.DB.Read(), o.Worker.Keeper.Box)
		require.NoError(t, err)
		require.GreaterOrEqual(t, sealed, 6)
		told := o.told.Load()
		o.assign(title)
		require.Contains(t, o.mailed("kim"), title)
		require.Equal(t, told+1, o.told.Load())
		require.Equal(t, []string{"BRAVE", "ANTHROPIC"}, co.UpdateWebSettings(Vars{}))
		require.Equal(t, http.StatusAccepted, callHook())
		require.True(t, co.Owner.Do(`mutation($id: ID!) { testChatApp(id: $id) { works } }`, Vars{"id": slack.ID}).Get("works").Bool())
		pass(co, 0)
	}
	path := backUp(co)

	require.ErrorIs(t, co.DB.Write(ctx, func(tx *db.Tx) error { return keyring.Rotate(ctx, tx, first, first) }), db.ErrOccupied)
	co.Restart(func(database *db.DB, config *app.Config) {
		next := changeKey(t, config)
		require.ErrorContains(t, database.Write(ctx, func(tx *db.Tx) error { return keyring.Rotate(ctx, tx, next, next) }), "does not open with the key")
		require.NoError(t, database.Write(ctx, func(tx *db.Tx) error { return keyring.Rotate(ctx, tx, first, next) }))
	})
	requireAllWork("After the rotation")

	restoreFrom := func(from *secret.Box) {
		co.Restart(func(database *db.DB, config *app.Config) {
			keeper := on(co, database)
			keeper.Box = changeKey(t, config)
			_, err := keeper.Restore(ctx, backup.Restoration{File: open(t, path), From: from, Replace: true})
			require.NoError(t, err)
		})
		co.UpdateSettings(Vars{"aiEnabled": true})
	}
	restoreFrom(first)
	requireAllWork("From a backup of the old key")

	restoreFrom(nil)
	require.Equal(t, http.StatusNotFound, callHook())
	require.False(t, canReadMail())
	require.JSONEq(t, `[{"enabled": false}]`, co.Owner.Do(`query($b: ID!) { webhooks(brandId: $b) { enabled } }`, Vars{"b": co.BrandID}).Raw)
	require.JSONEq(t, `[{"enabled": false}]`, co.Owner.Do(`query($b: ID!) { chatApps(brandId: $b) { enabled } }`, Vars{"b": co.BrandID}).Raw)
	require.False(t, co.Owner.Do(`{ webSettings { hasBraveKey } }`).Get("hasBraveKey").Bool())
	co.SaveModel(Vars{"id": co.ModelID})
	o.saveMailServer()
	o.assign("With passwords entered again")
	require.Contains(t, o.mailed("kim"), "With passwords entered again")
}
