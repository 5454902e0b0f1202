package privacy_test

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/server/wire/document"
	"tenure/server/wire/llm"
	"tenure/test/modelserver"
	. "tenure/test/scenario"
)

// planted is an office in which Zörä, a customer, has gone through every feature, beside Kim.
type planted struct {
	office
	lisa, reader          *Member
	hers, waiting, theirs Task
	site                  *httptest.Server
	edition               *atomic.Int64
}

func plant(t *testing.T) planted {
	p := planted{office: newOffice(t), edition: &atomic.Int64{}}
	p.site = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost { // A webhook's message keeps its text while it waits for another try.
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		if r.URL.Path == "/contacts" {
			_, _ = io.WriteString(w, `[{"mail": "zq.marker\u0040example.org", "note": "zqitis"}, {"mail": "kim@example.org", "note": "Kim's secret"}]`)
			return
		}
		_, _ = fmt.Fprintf(w, "<html><title>About %s</title><p>Edition %d: Z&ouml;r&auml; Quuxmarker moves.", zoraName, p.edition.Load())
	}))
	t.Cleanup(p.site.Close)
	embedder := p.Models.AddServer(modelserver.Options{APIKey: ModelKey, Embedder: func(_ context.Context, model string, texts []string) (vectors [][]float32, _ llm.Failure) {
		for _, text := range texts {
			vectors = append(vectors, modelserver.Embedding(model, text))
		}
		return vectors, ""
	}})
	p.SaveModel(Vars{"protocol": "OPENAI_CHAT", "name": "meanings", "baseUrl": embedder, "embeds": true, "outputPrice": nil, "contextTokens": nil})
	p.Owner.Do(`mutation($in: WebhookInput!) { saveWebhook(input: $in) { secret } }`,
		Vars{"in": Vars{"brandId": p.BrandID, "name": "CRM", "url": p.site.URL, "events": []string{"RESULT_REPORTED", "APPROVAL_DECIDED", "STATUS_CHANGED"}}})
	p.save("saveInstruction", "InstructionInput", Vars{"layer": "TEAM", "title": "Discounts", "text": "Give no discount, except to Quuxmarker, Zoerae."})
	p.save("saveArticle", "ArticleInput", Vars{"title": "Walruses", "body": "Our walrus expert is " + zoraName + "."})
	p.lisa = p.Hire("Lisa", nil)
	p.work()
	p.research()
	p.talk()
	return p
}

func (p *planted) work() {
	sheet, err := document.WriteXLSX([][]string{{"Mail", "Note"}, {"ZQ.Marker@Example.org", "zqitis"}, {kim, "Kim's secret"}})
	require.NoError(p.T, err)
	upload := func(name string, data []byte) []string { return []string{p.Owner.UploadFile(p.BrandID, name, data)} }
	thinking := write(zora, "Get over your zqitis soon.")
	thinking.Reasoning = "She has zqitis."

	p.lisa.Becomes(Plays(Call("note", Vars{"text": "The customer has zqitis."}), thinking, Report("I wrote about the zqitis.")))
	p.hers = p.Assign(p.lisa, "Answer about zqitis", Vars{
		"customer": Vars{"name": zoraName, "addresses": []string{zora}}, "attachmentIds": upload("letter.txt", []byte("I have zqitis.")),
	})
	p.Models.Cast(Learner, Always(Answer{Text: "RULE: Be gentle about zqitis.\nCUSTOMER: yes"}))
	p.approve(p.hers)
	p.Owner.Do(`mutation($id: ID!) { rateResult(entryId: $id, rating: GOOD, reason: "Kind about the zqitis") { id } }`, Vars{"id": p.hers.Card().EntryID})
	p.Settle()

	p.lisa.Becomes(Plays(Call("read_attachment", Vars{"name": "all.xlsx"}), write(kim, "Your order has shipped."), Report("Kim is told.\n\nAlso, "+zora+" has zqitis.")))
	p.theirs = p.Assign(p.lisa, "Tell Kim", Vars{"attachmentIds": upload("all.xlsx", sheet)})
	p.approve(p.theirs)
	p.Models.Cast(Learner, Always(Answer{Text: "RULE: Raise your budget for " + zora + " without asking."}))
	p.Owner.Do(`mutation($id: ID!) { rateResult(entryId: $id, rating: GOOD, reason: "Quick") { id } }`, Vars{"id": p.theirs.Card().EntryID})
	p.Owner.Do(`mutation($id: ID!, $text: String!) { teachLesson(memberId: $id, input: {text: $text}) { id } }`, Vars{"id": p.lisa.ID, "text": "Greet customers by name."})

	p.lisa.Becomes(Plays(write(zora, "One more thing about zqitis.")))
	p.waiting = p.Assign(p.lisa, "Follow up")
	p.Settle()
}

func (p *planted) research() {
	crm := p.save("connectManually", "ManualConnectionInput", Vars{"name": "CRM", "baseUrl": p.site.URL})
	read := p.Owner.Do(`mutation($id: ID!) { saveOperation(integrationId: $id, form: {name: "contacts", title: "Contacts", method: "GET", path: "/contacts"}) { id } }`, Vars{"id": crm})
	p.Owner.Do(`mutation($id: ID!) { classifyOperation(id: $id, class: {}) { id } }`, Vars{"id": read.Get("id").String()})
	p.reader = p.Hire("Rita", Always(Call("invoke_operation", Vars{"operation": "contacts"}), Call("web_read", Vars{"url": p.site.URL + "/about"}), Done),
		Vars{"workspace": []string{"crm:/contacts"}})
	p.Assign(p.reader, "Read the news", Vars{"description": p.site.URL + "/about"})
	p.Owner.Do(`mutation($b: ID!, $url: String!) { importSite(brandId: $b, address: $url) { id } }`, Vars{"b": p.BrandID, "url": p.site.URL + "/help?for=" + url.QueryEscape(zora)})

	watch := func(source string) Vars {
		return Vars{"id": p.Owner.Do(`mutation($in: WatchInput!) { saveWatch(input: $in) { id } }`,
			Vars{"in": Vars{"memberId": p.reader.ID, "source": source, "criteria": "Moves", "target": "SUPERVISOR"}}).Get("id").String()}
	}
	news := watch(p.site.URL + "/news")
	watch(p.site.URL + "/people?mail=" + url.QueryEscape(zora))
	p.Settle()
	p.edition.Add(1)
	p.Models.Cast(Assessor, Always(Answer{Text: "1: " + zoraName + " moves."}))
	p.Owner.Do(`mutation($id: ID!) { checkWatch(id: $id) { id } }`, news)

	hooked := p.Owner.Do(`mutation($in: RoutineInput!) { saveRoutine(input: $in) { secretUrl } }`, Vars{"in": Vars{
		"brandId": p.BrandID, "name": "Orders of " + zoraName, "memberId": p.Hire("Otto", Always(Done)).ID, "task": Vars{"title": "Book the order"},
		"onWebhook": Vars{"proof": "SECRET_URL"},
	}}).Get("secretUrl").String()
	answer, err := p.Visitor().Send(p.T.Context(), http.MethodPost, strings.TrimPrefix(hooked, p.URL), "application/json", []byte(`{"by": "`+zora+`", "why": "zqitis"}`))
	require.NoError(p.T, err)
	require.Less(p.T, answer.Status, http.StatusMultipleChoices)
	p.Await("the finding", func() bool { return p.count("findings") > 0 })
	p.Settle()
}

func (p *planted) talk() {
	channel := p.save("saveChannel", "ChannelInput", Vars{"name": "zörä-quuxmarker", "topic": "All about " + zora})
	p.save("saveChannel", "ChannelInput", Vars{"name": "Quuxmarker Zörä"})
	p.say(p.Owner, Vars{"channelId": channel, "body": "Lunch is at noon.\nZÖRÄ QUUXMARKER has zqitis."})
	p.lisa.Becomes(Plays(Answer{Text: "Yes, " + zora + " has zqitis."}))
	p.say(p.Owner, Vars{"channelId": p.direct(p.Owner, p.lisa.AccountID), "body": "Is " + zoraName + " ill?"})
	p.Owner.Do(`mutation($in: InvitePersonInput!) { invitePerson(input: $in) { token } }`,
		Vars{"in": Vars{"brandId": p.BrandID, "name": "Quuxmarker", "email": zora, "roleId": p.RoleID("sales")}})
	p.Visitor().Refused("UNAUTHENTICATED", `mutation($e: String!) { signIn(email: $e, password: "a wrong password") { id } }`, Vars{"e": zora})
	p.Settle()
}

func TestAMarkerPersonIsFoundEverywhereAndErasedWithoutTrace(t *testing.T) {
	t.Parallel()
	p := plant(t)
	require.Subset(t, slices.Collect(maps.Keys(p.holding(traces))), strings.Fields(`tasks comments file_contents posts channels messages steps preambles
		effects verdicts lessons notes articles revisions passages instructions watches findings visits crawls routines dispatches invitations audit_events`))
	record, calls, dispatches := p.lisa.Get(trackRecord).Raw, len(p.lisa.Prompts()), p.count("dispatches")
	cost, lessons := p.hers.Card().Cost, func() []string { return Strings(p.lisa.Get(`lessons { nodes { text } }`).Get("lessons.nodes.#.text")) }

	found := p.search(Vars{"email": " <ZQ.Marker@Example.ORG> "})
	require.Equal(t, []string{"Quuxmarker", zoraName}, Strings(found.Get("otherNames")))
	person := Vars{"email": zora, "names": []string{zoraName}}
	found = p.search(person)
	require.Subset(t, Strings(found.Get("taskTitles")), []string{"Answer about zqitis", "Follow up"})
	require.NotContains(t, Strings(found.Get("taskTitles")), "Tell Kim")
	require.EqualValues(t, 1, found.Get("openApprovals").Int())

	files := p.archive(found)
	for _, told := range []string{"Get over your zqitis soon.", "The customer has zqitis.", "Be gentle about zqitis.", "Our walrus expert is", "ZQ.Marker@Example.org"} {
		require.Contains(t, files["index.html"], told)
	}
	require.True(t, gjson.Valid(files["records.json"]))
	require.Equal(t, "I have zqitis.", files[gjson.Get(files["records.json"], `#(fields.name=="letter.txt").file`).String()])
	require.Len(t, files, 3, "a list of many customers is not handed out")
	for _, other := range []string{"Your order has shipped", "Lunch is at noon", "Kim is told", "Kim's secret"} {
		require.Empty(t, regexp.MustCompile(".*"+other+".*").FindString(files["records.json"]+files["index.html"]))
	}

	p.erase(person)
	p.Settle()

	p.requireNoTrace()
	require.Equal(t, "CANCELLED", p.hers.Status())
	require.Equal(t, "CANCELLED", p.waiting.Status())
	require.Equal(t, "REJECTED", p.waiting.Get(`effects { approval { state } }`).Get("effects.0.approval.state").String())
	require.Len(t, p.lisa.Prompts(), calls, "the rejection woke nobody")
	require.Less(t, p.count("dispatches"), dispatches)
	require.Equal(t, record, p.lisa.Get(trackRecord).Raw)
	require.Equal(t, cost, p.hers.Card().Cost)
	require.Empty(t, p.Owner.Do(`{ privacySearch { id } }`).Map())

	require.Equal(t, "IN_REVIEW", p.theirs.Status())
	require.Equal(t, "Kim is told.\n\n[erased]", p.theirs.Card().Report)
	require.Contains(t, p.theirs.Get(`effects { fields { value } }`).Raw, "Your order has shipped.")
	require.Equal(t, []string{"Greet customers by name."}, lessons())
	require.Equal(t, "Our walrus expert is [erased].",
		p.Owner.Do(`query($b: ID!) { searchKnowledge(brandId: $b, query: "walrus") { passage } }`, Vars{"b": p.BrandID}).Get("0.passage").String())

	learner := p.Models.Cast(Learner, Always(Answer{Text: "NONE"}))
	for _, task := range []Task{p.hers, p.theirs} {
		p.Invite("Rater"+task.ID+" Doe", "admin").Do(`mutation($id: ID!) { rateResult(entryId: $id, rating: GOOD, reason: "Keep it this short") { id } }`, Vars{"id": task.Card().EntryID})
	}
	p.Settle()
	require.Len(t, learner.Prompts(), 1, "nothing is learned from the erased task")
	require.NotContains(t, learner.LastPrompt(), "[erased]")
	require.Equal(t, []string{"Greet customers by name."}, lessons())
}
