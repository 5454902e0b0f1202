package faults_test

import (
	"fmt"
	"maps"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"tenure/test/binary"
	"tenure/test/client"
)

const (
	secretTitle = "Merger plans"
	deskAddress = "help@acme.test"
	// recruits is how many members are kept for each story that needs a new one.
	recruits = 3
)

// company is the installation as its owner has set it up.
type company struct {
	r *run
	// owner has both brands, and stranger only Globex.
	owner, stranger person
	lostAnswers     traps
	acme, globex    *brand
	modelIDs        []string

	// The clerks ask before every effect. trusted may mail its customers and ship.
	clerks                          []member
	trusted, support, thrifty, idle member
	// abroad are Globex's members, who share its budget.
	abroad                   []member
	thriftyPurse, brandPurse purse
	assistant                assistant
	runtime                  runtimeMember
	apprentices, candidates  chan member

	channelID, mailboxID, agentID string
	slackPath, teamsPath          string
	permissionsAtFirst            string
	backups                       backups
}

type brand struct {
	id string
	// secret is in the brand's tasks, and must never reach the other's members.
	secret, secretTaskID string
	other                *brand
}

type member struct {
	name, id, accountID string
	brand               *brand
}

// purse is a small budget, and what the provider has billed against it. Both are in millionths.
type purse struct {
	raising       sync.Mutex
	limit, billed atomic.Int64
}

func amount(millionths int64) string { return fmt.Sprintf("%d.%06d", millionths/1e6, millionths%1e6) }

func newCompany(r *run) *company {
	co := &company{r: r, lostAnswers: traps{log: r.log}, acme: &brand{secret: "zqacme"}, globex: &brand{secret: "zqglobex"}}
	co.acme.other, co.globex.other = co.globex, co.acme
	co.owner, co.stranger = person{r, client.New(""), &co.lostAnswers, r.cluster.anyServer}, person{r, client.New(""), nil, r.cluster.anyServer}
	return co
}

// found sets everything up, before the first fault.
func (co *company) found() {
	co.save("setUp", "SetUpInput", client.Vars{
		"token": binary.SetUpToken, "company": "Acme", "name": "Olivia Owner", "email": binary.Email, "password": binary.Password, "timeZone": "UTC",
	})
	co.acme.id = co.owner.do(`{ brands { id } }`, nil).Get("0.id").String()
	co.globex.id = co.owner.do(`mutation { createBrand(name: "Globex") { id } }`, nil).Get("id").String()
	for _, protocol := range []string{"ANTHROPIC", "OPENAI_RESPONSES", "OPENAI_CHAT"} {
		co.modelIDs = append(co.modelIDs, co.addModel(protocol, "stand-in-"+strings.ToLower(protocol)))
	}
	co.owner.do(`mutation { updateWebSettings(input: {watchesPerMember: 100, pagesPerDay: 1000}) { __typename } }`, nil)
	co.connectSystems()
	co.hireTeam()
	co.openDesk()
	co.joinSlack()
	co.joinTeams()
	co.addAgent()
	co.delegate()
	co.attachRuntime()
	if co.r.isFull {
		co.hireApprentices()
		co.draftCandidates()
	}
	co.inviteStranger()
	co.channelID = co.save("saveChannel", "ChannelInput", client.Vars{"brandId": co.acme.id, "name": "office"})
	co.globex.secretTaskID = co.save("createTask", "CreateTaskInput", client.Vars{"brandId": co.globex.id, "title": secretTitle, "description": co.globex.secret})
	co.permissionsAtFirst = co.permissions()
}

func (co *company) save(mutation, inputType string, input client.Vars) (id string) {
	return co.owner.do(`mutation($in: `+inputType+`!) { `+mutation+`(input: $in) { id } }`, client.Vars{"in": input}).Get("id").String()
}

func (co *company) addModel(protocol, name string) (id string) {
	return co.save("saveModel", "ModelInput", client.Vars{
		"protocol": protocol, "name": name, "baseUrl": co.r.model.URL, "apiKey": "stand-in-key",
		"inputPrice": fmt.Sprint(inputPrice), "outputPrice": fmt.Sprint(outputPrice), "contextTokens": 200_000,
	})
}

func (co *company) connectSystems() {
	o := co.r.outside
	co.save("saveMailServer", "MailServerInput", client.Vars{
		"brandId": co.acme.id, "host": o.post.Host, "port": o.post.Port, "security": "NONE", "fromAddress": deskAddress,
	})
	for system, operations := range map[string]map[string]string{
		"Shop": {"order": "", "refund": "MONEY", "ship": "SHIPPING", "wipe": "PERMANENT_DELETION"},
		"Bank": {"transfer": "INTERNAL"}, // It needs no approval, and is in nobody's workspace.
	} {
		systemID := co.save("connectManually", "ManualConnectionInput", client.Vars{"brandId": co.acme.id, "name": system, "baseUrl": o.web.URL + "/shop"})
		for name, effect := range operations {
			method, place, class := "POST", "BODY", client.Vars{"effect": effect}
			if effect == "" {
				method, place, class = "GET", "QUERY", client.Vars{}
			}
			saved := co.owner.do(`mutation($id: ID!, $form: OperationFormInput!) { saveOperation(integrationId: $id, form: $form) { id } }`, client.Vars{"id": systemID, "form": client.Vars{
				"name": name, "title": name, "method": method, "path": "/" + name, "parameters": []client.Vars{{"name": "note", "in": place, "type": "STRING"}},
			}})
			co.owner.do(`mutation($id: ID!, $c: ClassInput!) { classifyOperation(id: $id, class: $c) { id } }`, client.Vars{"id": saved.Get("id").String(), "c": class})
		}
	}
	co.owner.do(`mutation($in: WebhookInput!) { saveWebhook(input: $in) { secret } }`, client.Vars{"in": client.Vars{
		"brandId": co.acme.id, "name": "Reports", "url": o.web.URL + "/events", "events": []string{"RESULT_REPORTED"},
	}})
}

func (co *company) hireTeam() {
	for _, name := range []string{"Lisa", "Noah", "Mira"} {
		co.clerks = append(co.clerks, co.hire(co.acme, name, nil))
	}
	co.trusted = co.hire(co.acme, "Theo", nil, "EXTERNAL", "SHIPPING") // With Lisa's model, so that she can ask him quick questions.
	co.support = co.hire(co.acme, "Sana", client.Vars{"responsibilities": []string{"Answer general requests"}})
	co.thrifty, co.idle = co.hire(co.acme, "Penny", client.Vars{"monthlyBudget": "0"}), co.hire(co.acme, "Ida", nil)
	for _, name := range []string{"Gus", "Gail", "Gwen"} {
		co.abroad = append(co.abroad, co.hire(co.globex, name, client.Vars{"workspace": []string{}}))
	}
}

// hire gives the members the three protocols in turn.
func (co *company) hire(b *brand, name string, fields client.Vars, onItsOwn ...string) member {
	co.modelIDs = append(co.modelIDs[1:], co.modelIDs[0])
	input := client.Vars{
		"brandId": b.id, "name": name, "roleId": co.roleID(b, "delivery"), "modelId": co.modelIDs[0],
		"monthlyBudget": "1000", "parallelTasks": 20, "workspace": []string{"shop:/"},
	}
	maps.Copy(input, fields)
	hired := co.owner.do(`mutation($in: HireMemberInput!) { hireMember(input: $in) { id account { id } } }`, client.Vars{"in": input})
	rules := []client.Vars{{"effect": "PERMANENT_DELETION", "permission": "NEVER"}}
	for _, effect := range onItsOwn {
		rules = append(rules, client.Vars{"effect": effect, "permission": "ON_ITS_OWN"})
	}
	co.owner.do(`mutation($id: ID!, $rules: [PermissionInput!]!) { setPermissions(memberId: $id, rules: $rules) { id } setDailyCeiling(memberId: $id, count: 1000) { id } }`,
		client.Vars{"id": hired.Get("id").String(), "rules": rules})
	return member{name, hired.Get("id").String(), hired.Get("account.id").String(), b}
}

func (co *company) roleID(b *brand, key string) string {
	return co.owner.do(`query($b: ID) { roles(brandId: $b) { id key } }`, client.Vars{"b": b.id}).Get(`#(key=="` + key + `").id`).String()
}

func (co *company) openDesk() {
	co.save("saveCategory", "CategoryInput", client.Vars{
		"id": co.acme.id, "brandId": co.acme.id, "name": "General requests", "clues": []string{}, "poolIds": []string{co.support.accountID},
	})
	box := co.r.outside.mailbox
	co.mailboxID = co.save("saveMailbox", "MailboxInput", client.Vars{
		"brandId": co.acme.id, "address": deskAddress, "host": box.Host, "port": box.Port, "security": "NONE", "password": "stand-in",
	})
}

func (co *company) inviteStranger() {
	invited := co.owner.do(`mutation($in: InvitePersonInput!) { invitePerson(input: $in) { token } }`, client.Vars{"in": client.Vars{
		"brandId": co.globex.id, "name": "Greta Globex", "email": "greta@example.org", "roleId": co.roleID(co.globex, "admin"),
	}})
	co.stranger.do(`mutation($t: String!, $p: String!) { acceptInvitation(token: $t, password: $p) { id } }`,
		client.Vars{"t": invited.Get("token").String(), "p": binary.Password})
}

// member reads fields of one member.
func (co *company) member(m member, fields string) gjson.Result {
	return co.owner.do(`query($id: ID!) { member(id: $id) { `+fields+` } }`, client.Vars{"id": m.id})
}

// members reads the same fields of every member of both brands.
func (co *company) members(fields string) (all []gjson.Result) {
	for _, b := range []*brand{co.acme, co.globex} {
		all = append(all, co.owner.do(`query($b: ID!) { members(brandId: $b) { nodes { id `+fields+` } } }`, client.Vars{"b": b.id}).Get("nodes").Array()...)
	}
	return all
}

func (co *company) permissions() string {
	return fmt.Sprint(co.members(`rights workspace role { id } supervisor { id } autoPromotion
		permissions { rules { effect tool permission askAbove } scopes dailyCount dailySum }`))
}
