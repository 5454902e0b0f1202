package class

var mail = map[string]Table{
	"desks":      {Kind: Settings, Shared: "relays"},
	"categories": {Kind: Settings, Shared: "name clues"},
	"tickets":    {Personal: "address", Within: []Link{of("tasks", "task_id")}},
	"letters": {
		Kind: Mail, Plain: "key hold", Subject: "from_name from_address sender_key", Personal: "message_id parents",
		Shared: "recipients reply_to relay", Prose: "subject text full_text left_out problem bounce",
		Within: []Link{of("tasks", "task_id")},
	},

	"mailboxes": {
		Kind: Settings, Plain: "host security sign_in smtp_host smtp_security lease", Personal: "positions", Shared: "address username trouble",
		Within: []Link{of("accounts", "owner_id")}, Deleted: true,
	},
	"calendars": {Kind: Settings, Plain: "kind time_zone", Shared: "name url username trouble", Within: []Link{of("accounts", "owner_id")}, Deleted: true},
	"delegations": {
		Kind: Settings, Plain: "mailboxes", Personal: "private_folders private_senders", Within: []Link{of("accounts", "person_id")}, Deleted: true,
	},
	"glimpses": {
		Kind: Mail, Plain: "key automatic", Personal: "folders message_id parents", Subject: "from_name from_address",
		Raw: "recipients copies reply_to subject text attachment_names", Within: []Link{of("delegations", "delegation_id")}, Deleted: true,
	},
	"accesses": {Kind: Log, Within: []Link{of("delegations", "delegation_id")}, Deleted: true},
}
