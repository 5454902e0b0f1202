package scenario

import (
	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/server/base/db"
)

// Restart stops every process, hands over the database and the config, and starts one process again,
// in which the owner signs in.
func (co *Company) Restart(meanwhile func(*db.DB, *app.Config)) {
	co.T.Helper()
	for _, stop := range co.stops {
		stop()
	}
	database, err := db.Open(co.T.Context(), co.config.DatabaseURL, 2, co.Clock)
	require.NoError(co.T, err)
	defer database.SQL.Close()
	meanwhile(database, &co.config)

	url, started := co.start(co.config.Sessions > 0, nil)
	co.URL, co.DB, co.Worker, co.Owner.URL = url, started.DB, started.Worker(), url
	co.Owner.Do(`mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`, Vars{"e": co.Owner.Email, "p": Password})
}

// HandOverTo stops the first process, and has the owner go on at the address of one that was added.
func (co *Company) HandOverTo(url string) {
	co.T.Helper()
	co.stops[0]()
	co.URL, co.Owner.URL = url, url
	co.Owner.Do(`mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`, Vars{"e": co.Owner.Email, "p": Password})
}
