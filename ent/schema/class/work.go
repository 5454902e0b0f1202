package class

// A call's arguments stay JSON, since they are read as that.
const (
	noArguments = `CASE WHEN arguments <> '' THEN '{}' ELSE arguments END`
	noProposal  = `CASE WHEN proposed <> '' THEN '{}' ELSE proposed END`
)

var work = map[string]Table{
	"tasks": {
		Kind: Tasks, Plain: "due_date", Subject: "title description customer_name customer_addresses idempotency_key",
		Within: []Link{
			{"accounts", "creator_id = ANY($1) AND ticket_number IS NULL"}, of("accounts", "requester_id"), of("tasks", "parent_id"),
			// Work cannot go on past a step that nobody may now decide.
			{"effects", "id IN (SELECT task_id FROM effects WHERE id = ANY($1) AND state IN ('WAITING', 'READY'))"},
		},
		Concerns: []Link{of("accounts", "assignee_id")},
		// A ticket is its requester's, whomever their mail names.
		Quoting: map[string]string{"title": "ticket_number IS NOT NULL", "description": "ticket_number IS NOT NULL"},
		Blank:   map[string]string{"description": "NULL", "customer_name": "NULL", "idempotency_key": "NULL"},
	},
	"comments": {Kind: Comments, Prose: "body", Within: []Link{of("tasks", "task_id"), of("accounts", "author_id")}},
	"files": {
		Kind: Files, Plain: "media_type problem", Raw: "name", Deleted: true,
		Within: []Link{of("tasks", "task_id"), of("comments", "comment_id"), of("letters", "letter_id"), of("file_contents", "id")},
	},
	"file_contents": {Raw: "text data", Opaque: "picture", Within: []Link{of("files", "id")}, Deleted: true},

	"channels": {
		Kind: Messages, Shared: "key name topic",
		Within: []Link{{"accounts", `kind = 'DIRECT' AND id IN (
			SELECT channel_id FROM participants p JOIN accounts a ON a.id = p.account_id WHERE NOT a.is_ai GROUP BY channel_id HAVING bool_and(a.id = ANY($1)))`}},
	},
	"posts": {
		Kind: Messages, Prose: "body", Subject: "idempotency_key",
		Within: []Link{of("accounts", "author_id"), of("channels", "channel_id"), of("entries", "entry_id")},
		Blank:  map[string]string{"idempotency_key": "NULL"},
	},

	"agents":           {Kind: Settings, Plain: "abilities", Shared: "name", Prose: "instructions", Within: theirAccount, Deleted: true},
	"agent_allowances": {Kind: Settings, Shared: "workspace"},
	"agent_chats":      {Kind: Messages, Prose: "title", Within: theirAccount, Deleted: true},

	"entries": {
		Kind: Histories, Plain: "due_date reason lease fresh_after", Prose: "question answer reason_detail",
		Within: []Link{of("tasks", "subject_id"), of("channels", "channel_id"), of("posts", "cause_id"), of("agent_chats", "subject_id")},
	},
	"conversations": {Plain: "model_key", Within: []Link{of("entries", "entry_id")}},
	"preambles":     {Shared: "system tools"},
	"messages":      {Kind: Histories, Raw: "text reasoning", Opaque: "opaque", Within: []Link{of("conversations", "conversation_id")}},
	"steps": {
		Kind: Histories, Shared: "tool", Raw: "arguments result", Opaque: "picture",
		Within: []Link{of("entries", "entry_id"), of("effects", "effect_id")},
		Blank:  map[string]string{"arguments": noArguments},
	},
	"visits": {Kind: Histories, Plain: "day", Raw: "address title links", Within: []Link{of("tasks", "task_id")}, Blank: map[string]string{"address": "NULL"}},

	"effects": {
		Kind: Actions, Plain: "executor type currency reasons", Shared: "tool title", Opaque: "call_key fingerprint",
		Subject: "summary arguments proposed recipients new_recipients", Raw: "result", Prose: "rationale remark problem bounce",
		Within:   []Link{of("tasks", "task_id"), {"entries", "task_id IS NULL AND entry_id = ANY($1)"}},
		Concerns: []Link{of("accounts", "in_charge_id"), of("accounts", "decider_id")},
		Blank:    map[string]string{"arguments": noArguments, "proposed": noProposal},
		Busy:     "state IN ('WAITING', 'READY', 'SENDING')",
	},
	"decisions": {Plain: "closed_by outcome"},

	"firings": {
		Kind: Notices, Plain: "key cause state", Raw: "payload", Prose: "problem", Within: []Link{of("tasks", "task_id")},
		Blank: map[string]string{"payload": "NULL", "due_at": "NULL", "state": "replace(state, 'WAITING', 'SKIPPED')"},
	},
	"dispatches": {Kind: Notices, Plain: "event state", Raw: "payload problem", Within: []Link{of("tasks", "task_id")}, Deleted: true},

	"watches": {
		Kind: Watches, Plain: "lease outcome", Subject: "name source arguments criteria", Shared: "threshold problem etag last_modified", Opaque: "fingerprints",
		Within: []Link{of("accounts", "owner_id")}, Deleted: true,
	},
	"findings": {
		Kind: Watches, Plain: "trail", Opaque: "key", Raw: "summary link evidence previous_evidence", Prose: "remark",
		Within: []Link{of("watches", "watch_id")}, Deleted: true,
	},
}
