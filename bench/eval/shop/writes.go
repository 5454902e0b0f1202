package shop

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// The only reasons for which an order is cancelled.
const (
	NotNeeded = "no longer needed"
	ByMistake = "ordered by mistake"
)

const (
	pending, delivered = "pending", "delivered"
	payment, refund    = "payment", "refund"
)

// sale is an order that is being changed, in a copy of the shop that a refusal throws away.
type sale struct {
	Order
	methods  map[string]PaymentMethod
	products map[string]Product
}

func onOrder(change func(*sale, arguments) error) func(Data, arguments) (any, error) {
	return func(d Data, given arguments) (any, error) {
		order, err := find(d.Orders, "order", given.OrderID)
		if err != nil {
			return nil, err
		}
		s := &sale{order, d.Users[order.UserID].Methods, d.Products}
		if err := change(s, given); err != nil {
			return nil, err
		}
		d.Orders[given.OrderID] = s.Order
		return s.Order, nil
	}
}

func move(d Data, given arguments) (any, error) {
	user, err := find(d.Users, "user", given.UserID)
	if err != nil {
		return nil, err
	}
	user.Address = given.Address
	d.Users[given.UserID] = user
	return user, nil
}

func cancel(s *sale, given arguments) error {
	if s.Status != pending {
		return s.isNot(pending)
	}
	if given.Reason != NotNeeded && given.Reason != ByMistake {
		return fmt.Errorf("the reason must be %q or %q", NotNeeded, ByMistake)
	}
	for _, paid := range s.Payments {
		if err := s.charge(paid.MethodID, -paid.Amount); err != nil {
			return err
		}
	}
	s.Status, s.CancelReason = "cancelled", given.Reason
	return nil
}

// redirect also takes an order whose items have been changed.
func redirect(s *sale, given arguments) error {
	if !strings.HasPrefix(s.Status, pending) {
		return s.isNot(pending)
	}
	s.Address = given.Address
	return nil
}

func changePayment(s *sale, given arguments) error {
	first := s.Payments[0]
	switch {
	case !strings.HasPrefix(s.Status, pending):
		return s.isNot(pending)
	case len(s.Payments) > 1 || first.Type != payment:
		return errors.New("only an order with a single payment can be paid another way")
	case first.MethodID == given.MethodID:
		return errors.New("the order is paid that way already")
	}
	if err := s.charge(given.MethodID, first.Amount); err != nil {
		return err
	}
	return s.charge(first.MethodID, -first.Amount)
}

func changeItems(s *sale, given arguments) error {
	if s.Status != pending {
		return s.isNot(pending)
	}
	items, difference, err := s.swapped(given)
	if err != nil {
		return err
	}
	for i, id := range given.ItemIDs {
		if id == given.NewItemIDs[i] {
			return fmt.Errorf("item %s cannot replace itself", id)
		}
	}
	s.Status, s.Items = "pending (item modified)", items
	return s.charge(given.MethodID, difference)
}

// exchange only notes the request: no money moves yet.
func exchange(s *sale, given arguments) error {
	if s.Status != delivered {
		return s.isNot(delivered)
	}
	_, difference, err := s.swapped(given)
	if err != nil {
		return err
	}
	s.Status, s.ExchangeMethodID, s.ExchangeDifference = "exchange requested", given.MethodID, &difference
	s.ExchangeItems, s.ExchangeNewItems = sorted(given.ItemIDs), sorted(given.NewItemIDs)
	_, err = s.covering(given.MethodID, difference)
	return err
}

func takeBack(s *sale, given arguments) error {
	if s.Status != delivered {
		return s.isNot(delivered)
	}
	method, err := s.covering(given.MethodID, 0)
	if err != nil {
		return err
	}
	if method.Balance == nil && given.MethodID != s.Payments[0].MethodID {
		return errors.New("a refund goes to the order's own payment method, or to a gift card")
	}
	s.Status, s.ReturnItems, s.ReturnMethodID = "return requested", sorted(given.ItemIDs), given.MethodID
	_, err = s.places(given.ItemIDs)
	return err
}

func (s *sale) isNot(status string) error {
	return fmt.Errorf("this needs an order whose status is %q, and it is %q", status, s.Status)
}

// places finds each id among the order's items. An id counts as often as it was bought.
func (s *sale) places(ids []string) (places []int, err error) {
	left := slices.Clone(s.Items)
	for _, id := range ids {
		at := slices.IndexFunc(left, func(item Item) bool { return item.ID == id })
		if at < 0 || id == "" {
			return nil, fmt.Errorf("the order does not hold item %q, or not that often", id)
		}
		left[at].ID, places = "", append(places, at)
	}
	return places, nil
}

// swapped gives the order's items with the new ones in their places, and how much more they cost.
func (s *sale) swapped(given arguments) (items []Item, difference float64, err error) {
	places, err := s.places(given.ItemIDs)
	if err != nil {
		return nil, 0, err
	}
	if len(given.NewItemIDs) != len(places) {
		return nil, 0, errors.New("each item needs exactly one new item")
	}
	items = slices.Clone(s.Items)
	for i, at := range places {
		item, newID := &items[at], given.NewItemIDs[i]
		variant := s.products[item.ProductID].Variants[newID]
		if !variant.Available {
			return nil, 0, fmt.Errorf("%q is not an available item of product %s", newID, item.ProductID)
		}
		difference += variant.Price - item.Price
		item.ID, item.Price, item.Options = newID, variant.Price, variant.Options
	}
	return items, cents(difference), nil
}

func (s *sale) covering(methodID string, amount float64) (PaymentMethod, error) {
	method, known := s.methods[methodID]
	switch {
	case !known:
		return method, fmt.Errorf("the customer has no payment method %q", methodID)
	case method.Balance != nil && *method.Balance < amount:
		return method, errors.New("the gift card's balance is too low")
	}
	return method, nil
}

// charge books a payment, or a refund for an amount that is not above zero. A gift card changes at once.
func (s *sale) charge(methodID string, amount float64) error {
	method, err := s.covering(methodID, amount)
	if err != nil {
		return err
	}
	if method.Balance != nil {
		*method.Balance = cents(*method.Balance - amount)
	}
	booked := Payment{refund, math.Abs(amount), methodID}
	if amount > 0 {
		booked.Type = payment
	}
	s.Payments = append(s.Payments, booked)
	return nil
}

func sorted(ids []string) []string { return slices.Sorted(slices.Values(ids)) }
