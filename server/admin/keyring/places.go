package keyring

import (
	"tenure/server/base/setting"
	"tenure/server/wire/hook"
)

// place is a column that holds sealed values.
type place struct {
	table, column string
	// purpose is SQL for the purpose with which a row's value was sealed.
	purpose string
	// blank is what stands in for a value whose key is lost. Without one, the column becomes null.
	blank func() string
	// whenLost is a statement that runs first in that case.
	whenLost string
}

// A test fails on a Sensitive column that is neither here nor known to hold a hash.
var places = []place{
	{table: "installations", column: "key_check", purpose: "'" + setting.KeyCheck + "'", blank: func() string { return setting.KeyCheck }},
	{table: "models", column: "sealed_key", purpose: "'model key'"},
	{table: "logins", column: "sealed", purpose: "'login'", blank: func() string { return `{"kind": "NONE"}` }},
	{table: "routines", column: "sealed_secret", purpose: "'routine ' || id", blank: unguessable},
	{
		table: "webhooks", column: "sealed", purpose: "'webhook ' || id",
		blank: func() string { return `{"secrets": ` + unguessable() + `}` }, whenLost: "UPDATE webhooks SET enabled = false",
	},
	{
		table: "bridges", column: "sealed", purpose: "'bridge ' || id",
		blank: func() string { return "{}" }, whenLost: "UPDATE bridges SET enabled = false",
	},
	{table: "identity_providers", column: "sealed_secret", purpose: "'identity provider'", blank: func() string { return "" }},
	{table: "second_factors", column: "sealed_secret", purpose: "'second factor ' || account_id", whenLost: "DELETE FROM second_factors"},
	{table: "installations", column: "sealed_erasure_key", purpose: "'erasure key'"},
	{table: "privacy_requests", column: "sealed_subject", purpose: "'privacy request'", whenLost: "DELETE FROM privacy_requests WHERE length(sealed_subject) > 0"},
}

// inSettings gives the sealed values in the settings, by purpose. The same test covers them.
func inSettings(settings *setting.Settings) map[string]*[]byte {
	return map[string]*[]byte{"brave key": &settings.Web.SealedBraveKey}
}

func unguessable() string { return `{"current": "` + hook.NewSecret() + `"}` }
