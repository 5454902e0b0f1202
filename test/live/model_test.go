//go:build live

package live_test

import (
	"cmp"
	"strings"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

// connectModel saves the model that the environment names, as its operator would.
func connectModel(co *Company) {
	co.T.Helper()
	in := Vars{"protocol": strings.ToUpper(settings.Protocol), "name": settings.Model, "apiKey": settings.APIKey, "consent": true}
	if settings.BaseURL != "" {
		in["baseUrl"] = settings.BaseURL
	}
	if settings.ContextTokens != 0 {
		in["contextTokens"] = settings.ContextTokens
	}
	hosted := co.Owner.Do(`query($protocol: ModelProtocol!, $baseUrl: String) { modelDestination(protocol: $protocol, baseUrl: $baseUrl) { hosted } }`,
		Vars{"protocol": in["protocol"], "baseUrl": in["baseUrl"]}).Get("hosted").Bool()
	if !hosted || settings.InputPrice+settings.OutputPrice != "" {
		in["inputPrice"], in["outputPrice"] = cmp.Or(settings.InputPrice, "0"), cmp.Or(settings.OutputPrice, "0")
	}
	_, err := co.Owner.Call(co.T.Context(), `mutation($in: ModelInput!) { saveModel(input: $in) { id } }`, Vars{"in": in})
	require.NoError(co.T, err, usage)
}
