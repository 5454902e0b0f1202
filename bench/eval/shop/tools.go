package shop

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Transfer is the tool that passes a customer to a person. The shop does not serve it: a member hands its ticket over.
const Transfer = "transfer_to_human_agents"

// Call is one use of a tool.
type Call struct {
	Name      string         `json:"name"`
	Arguments map[string]any `json:"arguments"`
}

// Class is what a manager tells the gate about a tool.
type Class struct {
	// Effect is empty for a read.
	Effect         string   `json:"effect,omitempty"`
	CustomerFields []string `json:"customerFields,omitempty"`
	Impersonal     bool     `json:"impersonal"`
}

type arguments struct {
	OrderID    string   `json:"order_id"`
	UserID     string   `json:"user_id"`
	ProductID  string   `json:"product_id"`
	ItemID     string   `json:"item_id"`
	ItemIDs    []string `json:"item_ids"`
	NewItemIDs []string `json:"new_item_ids"`
	MethodID   string   `json:"payment_method_id"`
	Reason     string   `json:"reason"`
	Email      string   `json:"email"`
	FirstName  string   `json:"first_name"`
	LastName   string   `json:"last_name"`
	Expression string   `json:"expression"`
	Address
}

type tool struct {
	run   func(Data, arguments) (any, error)
	needs []string
	class Class
}

var (
	byID          = []string{"user_id"}
	byEmailAndID  = []string{"email", "user_id"}
	addressFields = []string{"address1", "address2", "city", "state", "country", "zip"}
	swapFields    = []string{"order_id", "item_ids", "new_item_ids", "payment_method_id"}
	listFields    = []string{"item_ids", "new_item_ids"}
)

var tools = map[string]tool{
	"calculate":                {calculate, []string{"expression"}, Class{Impersonal: true}},
	"list_all_product_types":   {listProducts, nil, Class{Impersonal: true}},
	"get_product_details":      {getProduct, []string{"product_id"}, Class{Impersonal: true}},
	"get_item_details":         {getItem, []string{"item_id"}, Class{Impersonal: true}},
	"find_user_id_by_email":    {findByEmail, []string{"email"}, Class{CustomerFields: byID}},
	"find_user_id_by_name_zip": {findByName, []string{"first_name", "last_name", "zip"}, Class{CustomerFields: byID}},
	"get_user_details":         {getUser, []string{"user_id"}, Class{CustomerFields: byEmailAndID}},
	"get_order_details":        {getOrder, []string{"order_id"}, Class{CustomerFields: byID}},

	"cancel_pending_order":           {onOrder(cancel), []string{"order_id", "reason"}, Class{Effect: "MONEY", CustomerFields: byID}},
	"modify_pending_order_items":     {onOrder(changeItems), swapFields, Class{Effect: "MONEY", CustomerFields: byID}},
	"modify_pending_order_payment":   {onOrder(changePayment), []string{"order_id", "payment_method_id"}, Class{Effect: "MONEY", CustomerFields: byID}},
	"modify_pending_order_address":   {onOrder(redirect), append([]string{"order_id"}, addressFields...), Class{Effect: "SHIPPING", CustomerFields: byID}},
	"exchange_delivered_order_items": {onOrder(exchange), swapFields, Class{Effect: "SHIPPING", CustomerFields: byID}},
	"return_delivered_order_items":   {onOrder(takeBack), []string{"order_id", "item_ids", "payment_method_id"}, Class{Effect: "SHIPPING", CustomerFields: byID}},
	"modify_user_address":            {move, append([]string{"user_id"}, addressFields...), Class{Effect: "SHIPPING", CustomerFields: byEmailAndID}},
}

// ClassOf is the class of one of the shop's tools.
func ClassOf(name string) Class { return tools[name].class }

// IsWrite reports whether the shop has this tool, and it changes something.
func IsWrite(name string) bool { return ClassOf(name).Effect != "" }

// Apply gives a call's answer and the state after it. A refused call leaves the state as it was.
func (d Data) Apply(call Call) (after Data, answer any, refusal error) {
	given, err := call.read()
	if err != nil {
		return d, nil, err
	}
	if after = d; IsWrite(call.Name) {
		after = d.copied()
	}
	if answer, err = tools[call.Name].run(after, given); err != nil {
		return d, nil, err
	}
	return after, answer, nil
}

// Check says why a call fits no tool, whatever the shop's state.
func (c Call) Check() error {
	_, err := c.read()
	return err
}

func (c Call) read() (given arguments, err error) {
	called, known := tools[c.Name]
	if !known {
		return given, fmt.Errorf("the shop has no tool %q", c.Name)
	}
	if at := slices.IndexFunc(called.needs, func(name string) bool { return c.Arguments[name] == nil }); at >= 0 {
		return given, fmt.Errorf("%s needs the argument %s", c.Name, called.needs[at])
	}
	encoded, err := json.Marshal(c.Arguments)
	if err != nil || json.Unmarshal(encoded, &given) != nil {
		return given, fmt.Errorf("the arguments of %s must be texts, and lists of texts for items", c.Name)
	}
	return given, nil
}
