package api_test

import (
	"log/slog"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/app"
	"tenure/test/client"
	. "tenure/test/scenario"
)

func founding(changes Vars) Vars {
	return Vars{"in": Merge(Vars{"token": SetUpToken, "company": "Acme", "name": "Olivia", "email": "olivia@example.org", "password": Password}, changes)}
}

func TestTheSetUpLinkOutlastsMistakesAndWorksOnce(t *testing.T) {
	t.Parallel()
	in := Install(t)
	olivia := in.Visitor()

	olivia.Refused("FORBIDDEN", setUp, founding(Vars{"token": "a guess"}))
	olivia.Refused("FORBIDDEN", setUp, founding(Vars{"token": ""}))
	for field, value := range map[string]string{"company": " ", "email": "olivia", "password": "short", "timeZone": "Mars/Base"} {
		require.Equal(t, field, olivia.Refused("INVALID", setUp, founding(Vars{field: value})).Field)
	}
	require.True(t, olivia.Do(`{ installation { needsSetUp } }`).Get("needsSetUp").Bool())

	olivia.Do(setUp, founding(Vars{"token": " " + SetUpToken + "\n", "language": "DE"}))

	require.JSONEq(t, `{"isOperator": true, "language": "DE"}`, olivia.Do(`{ me { isOperator language } }`).Raw)
	require.JSONEq(t, `[{"name": "Acme", "language": "DE", "timeZone": "UTC"}]`, olivia.Do(`{ brands { name language timeZone } }`).Raw)
	require.False(t, olivia.Do(`{ installation { needsSetUp } }`).Get("needsSetUp").Bool())
	in.Visitor().Refused("CONFLICT", setUp, founding(Vars{"email": "late@example.org"}))
}

func TestOfSeveralWhoSetUpAtOnceOneWins(t *testing.T) {
	t.Parallel()
	in := Install(t)

	answers := race(5, func(i int) client.Response {
		return post(in.Visitor(), setUp, founding(Vars{"email": string(rune('a'+i)) + "@example.org"}))
	})

	require.Equal(t, 1, successes(answers))
}

func TestAProcessWithAnotherSecretKeyDoesNotStart(t *testing.T) {
	t.Parallel()
	var config app.Config
	in := Install(t, func(used *app.Config) { config = *used })
	config.SecretKey = "not the key of this database"

	_, err := app.Open(t.Context(), config, in.Clock, slog.New(slog.DiscardHandler))

	require.ErrorContains(t, err, "TENURE_SECRET_KEY")
	require.NotContains(t, err.Error(), config.SecretKey)
}
