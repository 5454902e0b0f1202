//go:build linux

package limits_test

import (
	"testing"
)

func TestEachLimitHoldsUnderAMemoryCap(t *testing.T) {
	c := newCaller(t, start(t))
	for _, v := range c.values() {
		t.Run(v.call+" "+v.path, func(t *testing.T) { c.tryValue(t, v) })
	}
	t.Run("operations", c.tryOperations)
	t.Run("requests", c.tryRequests)
	// Last, since the owner's password is another one afterwards.
	t.Run("password", func(t *testing.T) {
		c.tryValue(t, value{"Person: Password", "changePassword", "newPassword", text, 256, ""})
	})
}

func setting(row, name string, limit int) value {
	return value{row, "updateSettings", "input." + name, number, limit, name}
}

// field is a limit of an input's field that the answer has under the same name.
func field(row, call, name string, s shape, limit int) value {
	return value{row, call, "input." + name, s, limit, name}
}

func instruction(row, name string, s shape, limit int) value {
	return value{row, "saveInstruction", "input." + name, s, limit, "content." + name}
}

func (c *caller) values() []value {
	address := padded(c.standIn + "/")
	return []value{
		setting("Installation: Steps", "sessionSteps", 200),
		setting("Installation: Steps", "maxSessions", 100),
		setting("Installation: Steps", "maxPingPong", 20),
		setting("Installation: Levels", "maxDepth", 10),
		setting("Installation: Levels", "maxOpenSubtasks", 100),
		setting("Installation: Tokens", "learnTokenBudget", 20_000),
		setting("Installation: Tokens", "correctionDays", 365),
		setting("Installation: A promotion", "promotionWindow", 1000),
		setting("Installation: A promotion", "promotionStreak", 1000),
		setting("Installation: A promotion", "demotionCases", 100),
		setting("Installation: A promotion", "demotionDays", 365),
		setting("Installation: Shares", "spotCheckPercent", 100),
		setting("Hiring: The thresholds", "hiringCasePassPercent", 100),
		setting("Hiring: The thresholds", "hiringPassPercent", 100),
		setting("Approval: Hours", "approvalExpiryHours", 720),
		field("Installation: A member's searches", "updateWebSettings", "searchesPerDay", number, 1000),
		field("Installation: A member's searches", "updateWebSettings", "pagesPerDay", number, 1000),
		field("Installation: A member's searches", "updateWebSettings", "watchesPerMember", number, 100),
		field("Backup: Backups kept", "updateBackups", "keep", number, 365),

		{"Brand: Name of a brand", "createBrand", "name", text, 120, "name"},
		{"Brand: Name of a brand", "updateProfile", "name", text, 120, ""},
		{"Brand: Name of a brand", "hireMember", "input.name", text, 120, "account.name"},
		{"Brand: Name of a team", "saveTeam", "name", text, 60, "name"},
		field("Brand: Name of a team", "saveRole", "name", text, 60),
		{"Person: Mail address", "invitePerson", "input.email", mail, 254, ""},
		{"Person: API tokens", "createApiToken", "name", text, 100, ""},

		field("Member: Position", "updateMember", "jobTitle", text, 100),
		field("Member: Position", "updateMember", "jobDescription", text, 2000),
		field("Member: Position", "updateMember", "tone", text, 500),
		field("Member: Responsibilities", "updateMember", "responsibilities", lines, 50),
		field("Member: Responsibilities", "updateMember", "responsibilities", entry, 300),
		field("Member: Responsibilities", "updateMember", "skills", lines, 50),
		field("Member: Responsibilities", "updateMember", "skills", entry, 60),
		field("Member: Responsibilities", "updateMember", "workspace", list("/area%d"), 200),
		field("Member: Responsibilities", "updateMember", "workspace", entry, 300),
		field("Member: Position", "describePerson", "jobTitle", text, 100),
		field("Member: Responsibilities", "describePerson", "skills", lines, 50),
		field("Member: Tasks at once", "updateMember", "parallelTasks", number, 20),
		{"Member: Rules for single tools", "setDailyCeiling", "count", number, 100_000, ""},
		{"Hiring: A description", "draftMember", "text", text, 2000, ""},
		{"Hiring: Further building blocks", "adjustBuildingBlock", "text", text, 4000, "adjustment"},

		field("Task: Title", "createTask", "title", text, 300),
		{"Task: Title", "createTask", "input.idempotencyKey", text, 200, ""},
		field("Task: Description", "createTask", "description", text, 50_000),
		{"Task: Description", "addComment", "body", text, 50_000, "body"},
		field("Task: A customer", "createTask", "customer.name", text, 120),
		field("Task: A customer", "createTask", "customer.addresses", mails, 20),
		{"Task: Search", "tasks", "search", text, 200, ""},
		{"Chain: Search of the directory", "directory", "search", text, 200, ""},
		field("Message: Text", "sendMessage", "body", text, 20_000),
		{"Message: Text", "sendMessage", "input.idempotencyKey", text, 200, ""},
		field("Message: A channel", "saveChannel", "name", text, 80),
		field("Message: A channel", "saveChannel", "topic", text, 300),
		field("Agent: Name", "saveAgent", "name", text, 60),
		field("Agent: Name", "saveAgent", "instructions", text, 4000),
		{"Agent: Name", "startAgentChat", "message", text, 10_000, ""},

		{"Routine: Name", "saveRoutine", "input.name", text, 120, "routine.name"},
		{"Routine: Name", "saveRoutine", "input.task.title", text, 300, "routine.task.title"},
		{"Routine: Name", "saveRoutine", "input.task.description", text, 20_000, "routine.task.description"},
		{"Routine: Name", "saveRoutine", "input.task.dueInDays", number, 365, "routine.task.dueInDays"},
		{"Routine: A cron", "schedulePreview", "schedule.cron", cron, 200, ""},
		{"Routine: A cron", "schedulePreview", "count", number, 50, ""},
		{"Routine: Conditions", "saveRoutine", "input.onEvent.titleContains", text, 200, "routine.onEvent.titleContains"},
		{"Routine: Conditions", "saveRoutine hooked", "input.onWebhook.conditions", objects(`{"field": "f%d", "value": "1"}`), 20, ""},
		{"Incoming webhook: The sender", "saveRoutine hooked", "input.secret", key, 256, ""},
		{"Outgoing webhook: Name", "saveWebhook", "input.name", text, 120, "webhook.name"},

		field("Learning: A lesson;", "teachLesson", "text", text, 500),
		field("Learning: A lesson;", "teachLesson", "appliesTo", text, 120),
		field("Knowledge: Title", "saveArticle", "title", text, 200),
		field("Knowledge: Title", "saveArticle", "body", shape{text.of, 1_000_000}, 500_000),
		field("Knowledge: Title", "saveArticle fact", "body", text, 1000),
		{"Knowledge: Search", "searchKnowledge", "query", text, 500, ""},
		instruction("Instruction: Title", "title", text, 120),
		instruction("Instruction: Title", "text", text, 8000),
		instruction("Instruction: Title", "vision", text, 2000),
		instruction("Instruction: Title", "personality", text, 2000),
		instruction("Instruction: Hard nos", "hardNos", lines, 50),
		instruction("Instruction: Hard nos", "hardNos", entry, 300),
		instruction("Instruction: Hard nos", "forbiddenPhrases", lines, 200),
		instruction("Instruction: Hard nos", "forbiddenPhrases", entry, 200),
		instruction("Instruction: Forbidden domains", "forbiddenDomains", hosts, 200),
		instruction("Instruction: Forbidden domains", "allowedDomains", hosts, 200),

		{"Mail: The AI notice", "setAiNotice", "english", padded("By an AI. "), 500, ""},
		field("Connection: Name", "connectManually", "name", key, 60),
		field("Connection: Name", "connectManually", "baseUrl", address, 2000),
		{"Connection: Name", "connectManually", "input.login.secret", key, 8000, ""},
		{"Connection: An operation defined", "saveOperation", "form.parameters", objects(`{"name": "p%d", "in": "QUERY", "type": "STRING"}`), 200, ""},
		{"Connection: A class", "classifyOperation", "class.fields", objects(`{"path": "f%d", "treatment": "HIDDEN"}`), 500, ""},
		{"Web: One search", "updateWebSettings", "input.braveApiKey", key, 200, ""},
		{"Web: An address", "saveWatch", "input.source", address, 2048, "source"},
		{"Web: Blocked domains", "setBlockedDomains", "domains", hosts, 200, "blockedDomains"},
		field("Watch: Name", "saveWatch", "name", text, 120),
		field("Watch: Name", "saveWatch", "criteria", text, 1000),
		field("Watch: Cooldown", "saveWatch", "cooldownHours", number, 720),
		field("Model: Name", "saveModel", "name", text, 200),
		field("Model: Name", "saveModel", "baseUrl", address, 500),
		{"Model: Name", "saveModel", "input.apiKey", key, 2000, ""},
		field("Model: Context", "saveModel", "contextTokens", number, 20_000_000),

		field("Tickets: Categories", "saveCategory", "clues", lines, 50),
		field("Tickets: Categories", "saveCategory", "clues", entry, 100),
		field("Tickets: Categories", "saveDesk", "relays", mails, 50),
		{"Tickets: A ticket that a person opens", "createTicket", "input.subject", text, 300, "task.title"},
		{"Tickets: A ticket that a person opens", "createTicket", "input.text", text, 50_000, ""},
		{"API: A page", "tasks", "first", number, 100, ""},
		{"API: Notifications", "markNotificationsRead", "ids", ids, 100, ""},
		{"Privacy: Names", "searchPerson", "names", lines, 10, ""},
		{"Privacy: Names", "searchPerson", "addresses", mails, 20, ""},
		{"Audit log: Search", "auditLog", "search", text, 200, ""},
		{"Audit log: Search", "auditLog", "action", text, 100, ""},
	}
}
