package class

var bridge = map[string]Table{
	"bridges": {Kind: Settings, Plain: "origin lease project_channels", Shared: "tenant_name trouble", Opaque: "sealed"},
	"bridge_links": {
		Kind: Account, Subject: "address", Personal: "name user_key conversation thread service_url", Opaque: "hash", Within: theirAccount, Deleted: true,
	},
	"bridge_arrivals": {Kind: Messages, Opaque: "key sender", Raw: "payload", Deleted: true},
	"bridge_threads": {
		Kind: Messages, Personal: "user_key conversation thread service_url", Shared: "room", Within: []Link{of("tasks", "task_id")}, Deleted: true,
	},
	"bridge_posts": {
		Kind: Messages, Personal: "user_key conversation thread service_url message_key", Opaque: "shown", Prose: "text problem", Shared: "outsiders",
		Within: []Link{of("tasks", "task_id"), of("accounts", "account_id")}, Deleted: true,
	},
}
