package class

var theirAccount = []Link{of("accounts", "account_id")}

var people = map[string]Table{
	"accounts": {
		Kind: Account, Subject: "email", Personal: "name", Opaque: "password_hash",
		Blank: map[string]string{"email": "NULL", "is_operator": "false"},
	},
	"invitations":        {Kind: Account, Subject: "email", Personal: "name", Opaque: "hash", Deleted: true},
	"credentials":        {Kind: Account, Shared: "name", Personal: "network_address", Opaque: "hash", Within: theirAccount, Deleted: true},
	"identities":         {Kind: Account, Personal: "issuer subject", Within: theirAccount, Deleted: true},
	"second_factors":     {Kind: Account, Opaque: "sealed_secret recovery_hashes", Within: theirAccount, Deleted: true},
	"memberships":        {Kind: Account, Shared: "job_title responsibilities skills provider_group", Within: theirAccount, Deleted: true},
	"former_memberships": {Kind: Account, Shared: "job_title responsibilities skills provider_group", Within: theirAccount, Deleted: true},
	"presences":          {Kind: Account, Plain: "absent_from absent_until", Within: theirAccount, Deleted: true},

	"notifications": {
		Kind: Notices, Plain: "kind once_key", Subject: "detail", Deleted: true,
		Within: []Link{of("accounts", "account_id"), of("tasks", "task_id"), of("posts", "post_id")},
	},
	"audit_events": {
		Kind: Log, Plain: "action", Raw: "subject_name changes",
		Within: []Link{
			of("accounts", "subject_id"), of("invitations", "subject_id"), of("credentials", "subject_id"), of("tasks", "subject_id"), of("watches", "subject_id"),
		},
		Concerns: []Link{of("accounts", "actor_id")},
	},
	"privacy_requests": {Plain: "progress counts lease", Opaque: "sealed_subject digests"},
}
