package shop_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/bench/eval/shop"
)

type args = map[string]any

func call(name string, arguments args) shop.Call { return shop.Call{Name: name, Arguments: arguments} }

func cancel(order, reason string) shop.Call {
	return call("cancel_pending_order", args{"order_id": order, "reason": reason})
}

func pay(method string) shop.Call {
	return call("modify_pending_order_payment", args{"order_id": "#T1", "payment_method_id": method})
}

func change(to, method string) shop.Call {
	return call("modify_pending_order_items", args{"order_id": "#T1", "item_ids": []string{"pot_s"}, "new_item_ids": []string{to}, "payment_method_id": method})
}

func exchange(method string, to ...string) shop.Call {
	return call("exchange_delivered_order_items", args{"order_id": "#T2", "item_ids": []string{"pot_s"}, "new_item_ids": to, "payment_method_id": method})
}

func giveBack(method string, items ...string) shop.Call {
	return call("return_delivered_order_items", args{"order_id": "#T2", "item_ids": items, "payment_method_id": method})
}

func redirect(order string) shop.Call {
	return call("modify_pending_order_address", args{"order_id": order, "address1": "9 Quay", "address2": "", "city": "Bend", "state": "OR", "country": "USA", "zip": "97701"})
}

func teashop(t *testing.T) (data shop.Data) {
	t.Helper()
	content, err := os.ReadFile("../testdata/teashop/db.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &data))
	return data
}

func after(t *testing.T, data shop.Data, calls []shop.Call) (state shop.Data, answer any) {
	t.Helper()
	for _, next := range calls {
		var err error
		data, answer, err = data.Apply(next)
		require.NoError(t, err)
	}
	return data, answer
}

func TestTheToolsAnswerAndMoveMoney(t *testing.T) {
	t.Parallel()
	start := teashop(t)
	for _, c := range []struct {
		calls      []shop.Call
		path, want string
		giftCard   float64
	}{
		{[]shop.Call{cancel("#T1", shop.ByMistake)}, "[status,payment_history.1.transaction_type]", `["cancelled","refund"]`, 25.1},
		{[]shop.Call{pay("card_1")}, "[status,payment_history.#.payment_method_id]", `["pending",["gift_1","card_1","gift_1"]]`, 25.1},
		{[]shop.Call{change("pot_m", "gift_1"), redirect("#T1")}, "[items.0.options.size,payment_history.1.amount,address.city]", `["medium",4.2,"Bend"]`, 0.8},
		{[]shop.Call{exchange("gift_1", "pot_m")}, "[status,exchange_price_difference,items.0.item_id]", `["exchange requested",4.2,"pot_s"]`, 5},
		{[]shop.Call{giveBack("gift_1", "pot_s", "cup_w")}, "[status,return_items]", `["return requested",["cup_w","pot_s"]]`, 5},
		{[]shop.Call{call("find_user_id_by_name_zip", args{"first_name": "ida", "last_name": "BÖHM", "zip": "97301"})}, "user_id", `"ida_7"`, 5},
		{[]shop.Call{call("get_item_details", args{"item_id": "pot_l"})}, "price", `31`, 5},
		{[]shop.Call{call("list_all_product_types", nil)}, "@this", `{"Cup":"cup","Teapot":"pot"}`, 5},
		{[]shop.Call{call("calculate", args{"expression": "5000 / 3"})}, "result", `"1666.67"`, 5},
	} {
		state, answer := after(t, start, c.calls)
		encoded, err := json.Marshal(answer)
		require.NoError(t, err)
		require.Equal(t, c.want, gjson.GetBytes(encoded, c.path).Raw)
		require.Equal(t, c.giftCard, *state.Users["ida_7"].Methods["gift_1"].Balance, c.want)
	}
	require.True(t, start.Equal(teashop(t)), "a call has changed the data that it was given")
}

func TestARefusedCallSaysWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	for want, calls := range map[string][]shop.Call{
		`no order "T1"`:                    {cancel("T1", shop.ByMistake)},
		"the reason must be":               {cancel("#T1", "too dear")},
		`it is "delivered"`:                {redirect("#T2")},
		`it is "pending (item modified)"`:  {change("pot_m", "card_1"), cancel("#T1", shop.NotNeeded)},
		`it is "return requested"`:         {giveBack("card_1", "cup_w"), exchange("card_1", "pot_m")},
		"paid that way already":            {pay("gift_1")},
		"a single payment":                 {pay("card_1"), pay("paypal_1")},
		`no payment method "card_2"`:       {pay("card_2")},
		"cannot replace itself":            {change("pot_s", "card_1")},
		"balance is too low":               {change("pot_l", "gift_1")},
		"gift card's balance":              {exchange("gift_1", "pot_l")},
		`"pot_x" is not an available item`: {exchange("card_1", "pot_x")},
		`"cup_w" is not an available item`: {exchange("card_1", "cup_w")},
		"exactly one new item":             {exchange("card_1", "pot_m", "pot_l")},
		"not that often":                   {giveBack("card_1", "cup_w", "cup_w")},
		"own payment method":               {giveBack("paypal_1", "cup_w")},
		"0 users match":                    {call("find_user_id_by_email", args{"email": "kim@example.org"})},
	} {
		last := len(calls) - 1
		before, _ := after(t, teashop(t), calls[:last])
		state, _, err := before.Apply(calls[last])
		require.ErrorContains(t, err, want)
		untouched, _ := after(t, teashop(t), calls[:last])
		require.True(t, state.Equal(untouched), want)
	}
}
