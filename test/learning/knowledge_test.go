package learning_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "tenure/test/scenario"
)

const (
	readArticle     = `query($id: ID!) { article(id: $id) { body version versions { nodes { version body author { name } } } } }`
	restoreArticle  = `mutation($id: ID!, $v: Int!) { restoreArticle(id: $id, version: $v) { version body } }`
	deleteArticle   = `mutation($id: ID!) { deleteArticle(id: $id) }`
	searchKnowledge = `query($b: ID!, $q: String!) { searchKnowledge(brandId: $b, query: $q) { passage article { title } } }`
)

func (s *school) article(title, body string, more ...Vars) Vars {
	return Vars{"in": Merge(Vars{"brandId": s.BrandID, "title": title, "body": body}, Merge(more...))}
}

func (s *school) publish(title, body string, more ...Vars) Vars {
	s.T.Helper()
	return Vars{"id": s.Owner.Do(saveArticle, s.article(title, body, more...)).Get("id").String()}
}

func (s *school) articles(reader *User, fields string) gjson.Result {
	s.T.Helper()
	return reader.Do(`query($b: ID!) { articles(brandId: $b) { nodes { `+fields+` } } }`, Vars{"b": s.BrandID}).Get("nodes")
}

// found lists the titles that a search gives.
func (s *school) found(query string) []string {
	s.T.Helper()
	return Strings(s.Owner.Do(searchKnowledge, Vars{"b": s.BrandID, "q": query}).Get("#.article.title"))
}

func lookUp(query string) Answer { return Call("search_knowledge", Vars{"query": query}) }

func TestAnArticleKeepsItsVersionsAndRefusesAStaleEdit(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	clerk := s.person("Cleo Clerk")
	id := s.publish("Delivery", "We ship by pigeon.")
	s.publish("Delivery", "We ship by lorry.", id, Vars{"version": 1})

	s.Owner.Refused("CONFLICT", saveArticle, s.article("Delivery", "We ship by boat.", id, Vars{"version": 1}))
	require.EqualValues(t, 2, s.Owner.Do(saveArticle, s.article(" Delivery ", "We ship by lorry.\r\n", id)).Get("version").Int(), "the same words")
	require.Empty(t, s.found("pigeon"))
	require.Equal(t, []string{"We ship by lorry."}, Strings(clerk.Do(readArticle, id).Get("versions.nodes.#.body")))

	s.Owner.Refused("INVALID", restoreArticle, id, Vars{"v": 7})
	require.JSONEq(t, `{"version": 3, "body": "We ship by pigeon."}`, s.Owner.Do(restoreArticle, id, Vars{"v": 1}).Raw)
	require.Equal(t, []string{"3", "2", "1"}, Strings(s.Owner.Do(readArticle, id).Get("versions.nodes.#.version")))
	require.Equal(t, []string{"Delivery"}, s.found("pigeons"))

	clerk.Refused("FORBIDDEN", saveArticle, s.article("Mine", "Mine."))
	clerk.Refused("FORBIDDEN", restoreArticle, id, Vars{"v": 2})
	clerk.Refused("FORBIDDEN", deleteArticle, id)
	require.Equal(t, "body", s.Owner.Refused("INVALID", saveArticle, s.article("Long", strings.Repeat("ä", 1001), Vars{"kind": "FACT"})).Field)
	s.Owner.Do(deleteArticle, id)
	require.Empty(t, s.found("pigeon"))
}

func TestMembersSearchAndCiteInEnglishAndGermanWithinTheirBrand(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	returns := s.publish("Returns", "Customers may return damaged parcels within 30 days.")
	s.publish("Rechnungen", "Mahnungen verschicken wir nach zwei Wochen.")
	s.publish("Opening hours", "The warehouse closes at 17:00.", Vars{"kind": "FACT"})
	other := &school{Company: s.OtherBrand("Rival", "Rita Rival")}
	foreign := other.publish("Rival returns", "A damaged parcel is never taken back.")

	task := s.does("When is the warehouse closing?", nil,
		lookUp("returning a parcel"), lookUp("Mahnung"), lookUp("zeppelin"), Call("read_knowledge", returns), Call("read_knowledge", foreign))

	require.Contains(t, s.lisa.Prompts()[0].Text(), "The warehouse closes at 17:00.", "a matching fact needs no search")
	results := task.results()
	require.Contains(t, results[0], "[Returns](/knowledge/"+returns["id"].(string)+")")
	require.Contains(t, results[1], "nach zwei Wochen")
	require.Contains(t, results[2], "has nothing on this")
	require.Contains(t, results[3], "within 30 days")
	require.Contains(t, results[4], "no such article")
	require.NotContains(t, s.lisa.LastPrompt(), "never taken back")
	require.Equal(t, []string{"Returns", "Rechnungen", "Opening hours"}, Strings(task.Get("citedArticles { title }").Get("citedArticles.#.title")))

	s.Owner.Do(`mutation($m: ID!) { setScopes(memberId: $m, scopes: [MAIL]) { id } }`, Vars{"m": s.lisa.ID})
	require.Contains(t, s.does("The warehouse closes when?", nil, lookUp("warehouse")).results()[0], "no such tool")
	require.NotContains(t, s.lisa.LastPrompt(), "17:00.")
}

func TestAMemberDraftsAndOnlyAPersonPublishes(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	clerk := s.person("Cleo Clerk")
	task := s.does("Write it up", nil, draft("Pallets", "Stack five."), draft("pallets", "Stack three."), Ask("Like this?"))
	id := s.waiting("DRAFT", "article")

	require.JSONEq(t, `[{"body": "Stack three.", "published": false, "hasOutsideContent": false, "author": {"name": "Lisa"}}]`,
		s.articles(s.Owner, "body published hasOutsideContent author { name }").Raw)
	require.Empty(t, s.articles(clerk, "id").Array())
	clerk.Refused("NOT_FOUND", readArticle, id)
	s.does("Stack the pallets", nil, lookUp("pallets"), Call("read_knowledge", id))
	require.NotContains(t, s.lisa.LastPrompt(), "Stack three.")
	require.Contains(t, s.does("Keep it quiet", private, draft("Pay", "Max earns most.")).results()[0], "private")

	s.publish("Pallets", "Stack three.", id)
	require.NotContains(t, s.Decisions(s.Owner), "DRAFT")
	s.mu.Lock()
	s.scripts["Write it up"] = []Answer{draft("Pallets", "Stack ninety."), lookUp("pallets")}
	s.mu.Unlock()
	task.answer("Yes.")
	require.Contains(t, task.results()[4], "Stack three.")
	require.NotContains(t, task.results()[4], "ninety", "a second draft leaves what is published alone")

	s.publish("Pallets", "Stack three.", id, Vars{"published": false})
	require.Empty(t, s.found("pallets"))
}

func TestSeveralFilesAreImportedAndABadOneHoldsUpNone(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	upload := func(files ...string) gjson.Result {
		var ids []string
		for i := 0; i < len(files); i += 2 {
			ids = append(ids, s.Owner.UploadFile(s.BrandID, files[i], []byte(files[i+1])))
		}
		return s.Owner.Do(`mutation($b: ID!, $ids: [ID!]!) { importKnowledge(brandId: $b, uploadIds: $ids) { problem article { title body version } } }`,
			Vars{"b": s.BrandID, "ids": ids})
	}

	imported := upload(
		"price_list.md", "\ufeffGrüße\r\n\r\nfrom Köln\r\n", "Windows.TXT", "Gr\xfc\xdfe\r\n\r\nfrom K\xf6ln",
		"___.txt", "Grüße\n\nfrom Köln", strings.Repeat("n", 230)+".txt", "Grüße\n\nfrom Köln",
		"broken.pdf", "%PDF-1.4 no more", "PRICE_LIST.md", "Again.", "blank.txt", " \n ", "huge.txt", strings.Repeat("word ", 100_001),
	).Array()

	for _, good := range imported[:4] {
		require.Equal(t, "Grüße\n\nfrom Köln", good.Get("article.body").String(), good.Raw)
	}
	require.Equal(t, "price list", imported[0].Get("article.title").String())
	for i, problem := range []string{"damaged", "same name", "no text", "Split it"} {
		require.Contains(t, imported[4+i].Get("problem").String(), problem)
	}
	require.JSONEq(t, `{"title": "price list", "body": "New prices.", "version": 2}`, upload("Price_List.md", "New prices.").Get("0.article").Raw)
	require.Len(t, s.found("Köln"), 3)
}

func TestALongArticleIsListedByItsStartAndReadWhole(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	body := strings.Repeat("Schrauben und Dübel liegen im Regal. ", 2000) + "The forklift key hangs by the door."
	id := s.publish("Handbook", body)

	listed := s.articles(s.Owner, "excerpt body").Get("0")
	require.Len(t, []rune(listed.Get("excerpt").String()), 200)
	require.Equal(t, body, listed.Get("body").String())
	hit := s.Owner.Do(searchKnowledge, Vars{"b": s.BrandID, "q": "forklift"}).Get("0.passage").String()
	require.Contains(t, hit, "hangs by the door")
	require.Less(t, len(hit), 3000)
	require.Contains(t, s.does("Find the key", nil, Call("read_knowledge", id)).results()[0], "Schrauben")
	require.Contains(t, s.lisa.LastPrompt(), "read_more")

	s.Owner.Refused("INVALID", `query($b: ID!) { articles(brandId: $b, first: 100) { nodes { versions(first: 100) { nodes { body } } } } }`, Vars{"b": s.BrandID})
}
