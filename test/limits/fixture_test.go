//go:build linux

package limits_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/test/binary"
)

// furnish makes what the valid calls name.
func (c *caller) furnish(t *testing.T) {
	roles, err := c.Call(t.Context(), `query($b: ID) { roles(brandId: $b) { id key } }`, vars{"b": c.BrandID})
	require.NoError(t, err)
	c.ids["role"] = roles.Get(`#(key=="delivery").id`).String()
	for _, made := range [][2]string{
		{"member", "hireMember"}, {"task", "createTask"}, {"channel", "saveChannel"}, {"connection", "connectManually"}, {"operation", "saveOperation"},
	} {
		c.ids[made[0]] = c.do(t, made[1], "id")
	}
	c.do(t, "setAgentAllowance", "__typename")
	c.ids["agent"] = c.do(t, "saveAgent", "id")
}

// validCalls are the arguments with which each root field succeeds. A second word tells variants apart.
func (c *caller) validCalls(name string) map[string]vars {
	brand, member, word := c.BrandID, c.ids["member"], strings.ToLower(strings.ReplaceAll(name, " ", ""))
	inBrand := func(fields vars) vars {
		input := vars{"brandId": brand}
		maps.Copy(input, fields)
		return vars{"input": input}
	}
	routine := func(trigger string, terms vars) vars {
		return inBrand(vars{"name": name, "memberId": member, "task": vars{"title": name}, trigger: terms})
	}
	return map[string]vars{
		"updateSettings":    {"input": vars{}},
		"updateWebSettings": {"input": vars{}},
		"updateBackups":     {"input": vars{}},
		"setRetention":      {"periods": []vars{}},
		"saveModel": {"input": vars{
			"protocol": "ANTHROPIC", "name": name, "baseUrl": c.standIn, "apiKey": "key", "inputPrice": "1", "outputPrice": "2", "contextTokens": 200_000,
		}},

		"createBrand":    {"name": name},
		"updateProfile":  {"name": name},
		"changePassword": {"currentPassword": binary.Password, "newPassword": binary.Password},
		"createApiToken": {"name": name, "mcpOnly": false},
		"saveTeam":       {"brandId": brand, "name": name},
		"saveRole":       inBrand(vars{"name": name, "rights": []string{}}),
		"invitePerson":   inBrand(vars{"name": name, "email": word + "@example.org", "roleId": c.ids["role"]}),
		"describePerson": {"brandId": brand, "input": vars{}},
		"directory":      {"brandId": brand},
		"auditLog":       {"brandId": brand},
		"searchPerson":   {"email": "nobody@example.org"},

		"hireMember":          inBrand(vars{"name": name, "roleId": c.ids["role"], "monthlyBudget": "1"}),
		"updateMember":        {"id": member, "input": vars{}},
		"setDailyCeiling":     {"memberId": member},
		"draftMember":         {"brandId": brand, "text": name},
		"adjustBuildingBlock": {"brandId": brand, "profileKey": "core.researcher"},
		"saveTemplate":        inBrand(vars{"jobTitle": name, "roleId": c.ids["role"]}),
		"previewTeamImport":   {"brandId": brand},
		"teachLesson":         {"memberId": member, "input": vars{"text": name}},

		"createTask":  inBrand(vars{"title": name, "customer": vars{"name": name, "addresses": []string{"kim@example.org"}}}),
		"addComment":  {"taskId": c.ids["task"], "body": name},
		"tasks":       {"brandId": brand},
		"saveChannel": inBrand(vars{"name": word}),
		"sendMessage": {"input": vars{"channelId": c.ids["channel"], "body": name}},

		"setAgentAllowance": {"brandId": brand, "roleId": c.ids["role"], "monthlyBudget": "1", "workspace": []string{}},
		"saveAgent":         inBrand(vars{"name": name}),
		"startAgentChat":    {"agentId": c.ids["agent"], "message": name},

		"saveRoutine":           routine("onEvent", vars{"kind": "WORK_FAILED"}),
		"saveRoutine hooked":    routine("onWebhook", vars{"proof": "HMAC", "header": "X-Signature"}),
		"schedulePreview":       {"brandId": brand, "schedule": vars{"kind": "CRON", "cron": "0 8 * * *"}},
		"saveWebhook":           inBrand(vars{"name": name, "url": c.standIn, "events": []string{"WORK_FAILED"}}),
		"saveArticle":           inBrand(vars{"kind": "ARTICLE", "title": name, "body": name}),
		"saveArticle fact":      inBrand(vars{"kind": "FACT", "title": name, "body": name}),
		"searchKnowledge":       {"brandId": brand, "query": name},
		"saveInstruction":       inBrand(vars{"layer": "TEAM", "title": name, "text": name}),
		"setAiNotice":           {"brandId": brand},
		"setBlockedDomains":     {"brandId": brand, "domains": []string{}},
		"saveWatch":             {"input": vars{"memberId": member, "name": name, "source": c.standIn + "/" + word, "criteria": name}},
		"saveCategory":          inBrand(vars{"name": name, "clues": []string{}, "poolIds": []string{}}),
		"saveDesk":              inBrand(vars{"relays": []string{}, "dailyLimit": 200}),
		"createTicket":          inBrand(vars{"subject": name, "text": name, "address": word + "@example.org"}),
		"receiveMail":           {"brandId": brand},
		"markNotificationsRead": {"brandId": brand},

		"connectManually":   inBrand(vars{"name": name, "baseUrl": c.standIn, "login": vars{"kind": "BEARER", "secret": "secret"}}),
		"connectOpenAPI":    inBrand(vars{"name": name, "baseUrl": c.standIn}),
		"saveOperation":     {"integrationId": c.ids["connection"], "form": vars{"name": word, "title": name, "method": "GET", "path": "/" + word}},
		"classifyOperation": {"id": c.ids["operation"], "class": vars{}},
	}
}
