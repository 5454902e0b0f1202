package shop

import (
	"fmt"
	"strconv"
	"strings"

	"tenure/server/wire/calc"
)

func find[Record any](records map[string]Record, kind, id string) (Record, error) {
	record, known := records[id]
	if !known {
		return record, fmt.Errorf("there is no %s %q", kind, id)
	}
	return record, nil
}

func getUser(d Data, given arguments) (any, error)  { return find(d.Users, "user", given.UserID) }
func getOrder(d Data, given arguments) (any, error) { return find(d.Orders, "order", given.OrderID) }

func getProduct(d Data, given arguments) (any, error) {
	return find(d.Products, "product", given.ProductID)
}

func getItem(d Data, given arguments) (any, error) {
	for _, product := range d.Products {
		if variant, known := product.Variants[given.ItemID]; known {
			return variant, nil
		}
	}
	return nil, fmt.Errorf("there is no item %q", given.ItemID)
}

func listProducts(d Data, _ arguments) (any, error) {
	ids := map[string]string{}
	for id, product := range d.Products {
		ids[product.Name] = id
	}
	return ids, nil
}

func findByEmail(d Data, given arguments) (any, error) {
	return d.onlyUser(func(user User) bool { return strings.EqualFold(user.Email, given.Email) })
}

func findByName(d Data, given arguments) (any, error) {
	return d.onlyUser(func(user User) bool {
		return strings.EqualFold(user.Name.First, given.FirstName) && strings.EqualFold(user.Name.Last, given.LastName) && user.Address.Zip == given.Zip
	})
}

func (d Data) onlyUser(fits func(User) bool) (any, error) {
	var ids []string
	for id, user := range d.Users {
		if fits(user) {
			ids = append(ids, id)
		}
	}
	if len(ids) != 1 {
		return nil, fmt.Errorf("%d users match", len(ids))
	}
	return map[string]string{"user_id": ids[0]}, nil
}

func calculate(_ Data, given arguments) (any, error) {
	exact, err := calc.Evaluate(given.Expression)
	if err != nil {
		return nil, err
	}
	value, err := strconv.ParseFloat(exact, 64)
	return map[string]string{"result": strconv.FormatFloat(value, 'f', 2, 64)}, err
}
