package connections_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	. "tenure/test/scenario"
)

func refund(arguments string) Answer {
	return invoke("refundOrder", json.RawMessage(`{"id":"7",`+arguments+`}`))
}

func TestArgumentsAreCheckedBeforeAnyoneIsAsked(t *testing.T) {
	t.Parallel()
	co := New(t)
	_, api := connectShop(co, "Shop")

	results := hire(co, "Tom", "shop:").does(invoke("refundOrder", nil), refund(`"refund":{"amount":"plenty"}`), invoke("sendMessage", Vars{"text": "Hi", "bcc": "x"}))

	for i, argument := range []string{"id", "refund.amount", "bcc"} {
		require.Regexp(t, `do not fit the operation.*\b`+argument, results[i])
	}
	require.NotContains(t, co.Decisions(co.Owner), "APPROVAL")
	require.Empty(t, api.lines())
}

func TestNoRuleFreesAnUnclassifiedOperation(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop, api := connectShop(co, "Shop")
	tom := hire(co, "Tom", "shop:")
	tom.permit(onItsOwn("INTERNAL"), onItsOwn("EXTERNAL"), onItsOwn("MONEY"), Merge(onItsOwn("EXTERNAL"), Vars{"tool": "shop:sendMessage"}))
	message := invoke("sendMessage", Vars{"text": "Hello"})

	first := tom.proposes(message)
	require.Equal(t, []string{"UNCLASSIFIED"}, first.reasons())
	require.False(t, first.get("canAllowFromNowOn").Get("canAllowFromNowOn").Bool())
	first.approve()
	second := tom.proposes(message)
	require.Len(t, api.lines(), 1)

	shop.classify("sendMessage", Vars{"effect": "EXTERNAL"})
	settle(co)
	require.Equal(t, "WITHDRAWN", second.state())
	tom.does(message)
	require.Len(t, api.lines(), 2)
}

func TestSuggestionsAreConfirmedInBulkAndOverwriteNothing(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop, api := connectShop(co, "Shop")
	outlet, _ := connectShop(co, "Outlet")
	shop.classify("exportOrders", Vars{"effect": "EXTERNAL"})
	all := Vars{"operations": Strings(shop.get("operations { nodes { id } }").Get("operations.nodes.#.id"))}

	co.Invite("Sam Sales", "sales").Refused("FORBIDDEN", confirm, shop.id, all)
	co.Owner.Refused("NOT_FOUND", confirm, outlet.id, all)
	require.EqualValues(t, 3, co.Owner.Do(confirm, shop.id, all).Int())

	for name, effect := range map[string]string{"deleteOrder": "PERMANENT_DELETION", "refundOrder": "MONEY", "sendMessage": "EXTERNAL", "getOrder": ""} {
		require.Equal(t, effect, shop.operation(name, "class { effect }").Get("class.effect").String(), name)
	}
	require.Equal(t, []string{"RULE"}, hire(co, "Tom", "shop:").proposes(invoke("exportOrders", nil)).reasons(), "a GET can be made an effect")
	require.Empty(t, api.lines())
	for field, mistake := range map[string]any{"amountArgument": "refund.amout", "recipientArguments": []string{"id.email"}, "currency": "Taler", "effect": "COMPLETION"} {
		class := Merge(Vars{"effect": "MONEY"}, Vars{field: mistake})
		require.Equal(t, field, co.Owner.Refused("INVALID", classify, Vars{"id": shop.idOf("refundOrder"), "class": class}).Field)
	}
}

func TestOnlyAPlainAmountBelowTheLimitRunsOnItsOwn(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop, api := connectShop(co, "Shop")
	shop.classify("refundOrder", Vars{"effect": "MONEY", "amountArgument": "refund.amount", "currencyArgument": "refund.currency", "currency": "usd"})
	tom := hire(co, "Tom", "/orders")
	tom.permit(Merge(onItsOwn("MONEY"), Vars{"askAbove": "150"}))

	tom.does(refund(`"refund":{"amount":149.99}`))
	require.JSONEq(t, `{"refund":{"amount":149.99}}`, api.last().body)

	for arguments, reason := range map[string]string{
		`{"amount":150.01,"currency":"USD"}`: "ABOVE_AMOUNT", `{}`: "AMOUNT_MISSING", `{"amount":1e2}`: "AMOUNT_MISSING", `{"amount":-5}`: "AMOUNT_MISSING",
		`{"amount":5,"currency":"KWD"}`: "AMOUNT_MISSING", `{"amount":5,"currency":"gold"}`: "AMOUNT_MISSING",
	} {
		require.Equal(t, []string{reason}, tom.proposes(refund(`"refund":`+arguments)).reasons(), arguments)
	}
	for _, result := range tom.does(refund(`"refund.amount":1`), refund(`"refund":{"amount":99},"refund.currency":"JPY"`), refund(`"refund":{"amount":1,"Amount":900}`)) {
		require.Contains(t, result, "do not fit the operation")
	}
	require.Len(t, api.lines(), 1)
}

func TestCentsAreSummedOverLinesInTheirOwnCurrency(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop, _ := connectShop(co, "Shop")
	shop.classify("refundOrder", Vars{"effect": "MONEY", "amountArgument": "lines.cents", "amountInCents": true, "currencyArgument": "refund.currency"})
	tom := hire(co, "Tom", "/orders")
	tom.permit(Merge(onItsOwn("MONEY"), Vars{"askAbove": "15"}))
	co.UpdateSettings(Vars{"exchangeRates": []Vars{{"currency": "JPY", "rate": "0.01"}}})

	tom.does(refund(`"refund":{"currency":"JPY"},"lines":[{"cents":1500}]`))

	for arguments, want := range map[string]string{
		`"refund":{"currency":"usd"},"lines":[{"cents":1890},{"cents":"110"}]`: `{"amount":"20.00","currency":"USD"}`,
		`"refund":{"currency":"JPY"},"lines":[{"cents":1890}]`:                 `{"amount":"1890.00","currency":"JPY"}`,
		`"refund":{"currency":"USD"},"lines":[{"cents":1},{"sku":"piano"}]`:    `null`,
		`"lines":[{"cents":1890}]`:                                             `null`,
	} {
		require.JSONEq(t, want, tom.proposes(refund(arguments)).get("amount { amount currency }").Get("amount").Raw, arguments)
	}
}

func TestARecipientInAnArgumentIsProtectedLikeOneOfAMail(t *testing.T) {
	t.Parallel()
	co := New(t)
	shop, api := connectShop(co, "Shop")
	shop.classify("sendMessage", Vars{"effect": "EXTERNAL", "recipientArguments": []string{"to.email"}})
	tom := hire(co, "Tom", "/messages")
	tom.permit(onItsOwn("EXTERNAL"))
	kim := Vars{"customer": Vars{"name": "Kim", "addresses": []string{"kim@example.org"}}}
	message := func(to any) Answer { return invoke("sendMessage", Vars{"text": "Hello", "to": to}) }

	require.Equal(t, "DONE", tom.works(kim, message([]Vars{{"email": "KIM@example.org"}})).Card().State)

	for _, to := range []any{[]Vars{{"email": "kim@example.org"}, {"email": "Eve@example.net"}}, []Vars{{"email": "kim@example.org, eve@example.net"}}, "eve@example.net"} {
		require.Equal(t, []string{"eve@example.net"}, Strings(tom.proposes(message(to), kim).get("newRecipients").Get("newRecipients")), to)
	}
	for _, disguised := range []string{`"eve@example.net" <kim@example.org>`, "kimailto:m@example.org", "\u212Aim@example.org"} {
		require.Equal(t, []string{"NEW_RECIPIENT"}, tom.proposes(message(disguised), kim).reasons(), disguised)
	}
	require.Len(t, api.lines(), 1)
}
