package class

var company = map[string]Table{
	"installations":      {Plain: "settings", Opaque: "key_check sealed_erasure_key"},
	"identity_providers": {Kind: Settings, Shared: "settings", Opaque: "sealed_secret"},
	"backups":            {Plain: "path problem"},
	"outbox_jobs":        {Plain: "kind"},
	"charges":            {Plain: "use_case day"},
	"subtotals":          {Plain: "use_case day"},
	"tallies":            {Plain: "month day"},
	"models":             {Kind: Settings, Plain: "name base_url currency trouble", Shared: "trouble_detail", Opaque: "sealed_key"},

	"brands": {Kind: Settings, Plain: "time_zone hire_working_hours", Shared: "name hire_tone notice_english notice_german blocked_domains"},
	"teams":  {Kind: Settings, Shared: "name"},
	"roles":  {Kind: Settings, Plain: "key rights", Shared: "name"},

	"members":    {Kind: Settings, Plain: "profile_key block_keys working_hours", Shared: "job_title job_description tone workspace responsibilities skills"},
	"permits":    {Kind: Settings, Shared: "terms"},
	"blueprints": {Kind: Settings, Shared: "position"},
	"blocks":     {Kind: Knowledge, Plain: "profile_key", Shared: "text"},
	"instructions": {
		Kind: Knowledge, Shared: "title text vision personality hard_nos forbidden_phrases forbidden_domains allowed_domains",
	},
	"crawls": {Kind: Knowledge, Shared: "address addresses problems"},

	"heads": {Opaque: "key_hash"},
	"loans": {Plain: "lease", Opaque: "key_hash"},

	"logins":       {Opaque: "sealed"},
	"mail_servers": {Kind: Settings, Plain: "host security sign_in origin", Shared: "username from_address trouble"},
	"integrations": {Kind: Settings, Plain: "command modules", Shared: "key name base_url document_url warnings trouble"},
	"operations": {
		Kind: Settings, Plain: "method hash class currency",
		Shared: "name title description path definition recipient_arguments message_argument amount_argument currency_argument treatments seen_fields customer_fields",
	},
	"routines": {Kind: Settings, Plain: "profile_key event", Shared: "name assignment terms trouble", Opaque: "sealed_secret"},
	"webhooks": {Kind: Settings, Plain: "host events", Shared: "name trouble", Opaque: "sealed"},
}
