// Package shop is a small retail shop: its records, the tools that read and change them, and an HTTP API.
package shop

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
)

// Data is all that the shop knows. A call never changes it, but gives a changed copy.
type Data struct {
	Users    map[string]User    `json:"users"`
	Orders   map[string]Order   `json:"orders"`
	Products map[string]Product `json:"products"`
}

// User is a customer.
type User struct {
	ID   string `json:"user_id"`
	Name struct {
		First string `json:"first_name"`
		Last  string `json:"last_name"`
	} `json:"name"`
	Address Address                  `json:"address"`
	Email   string                   `json:"email"`
	Methods map[string]PaymentMethod `json:"payment_methods"`
	Orders  []string                 `json:"orders"`
}

// Address is where goods go.
type Address struct {
	Line1   string `json:"address1"`
	Line2   string `json:"address2"`
	City    string `json:"city"`
	Country string `json:"country"`
	State   string `json:"state"`
	Zip     string `json:"zip"`
}

// PaymentMethod has a balance if it is a gift card.
type PaymentMethod struct {
	Source   string   `json:"source"`
	ID       string   `json:"id"`
	Brand    string   `json:"brand,omitempty"`
	LastFour string   `json:"last_four,omitempty"`
	Balance  *float64 `json:"balance,omitempty"`
}

// Order is a purchase, with what has been asked for since.
type Order struct {
	ID           string          `json:"order_id"`
	UserID       string          `json:"user_id"`
	Address      Address         `json:"address"`
	Items        []Item          `json:"items"`
	Status       string          `json:"status"`
	Fulfillments json.RawMessage `json:"fulfillments,omitempty"`
	Payments     []Payment       `json:"payment_history"`

	CancelReason       string   `json:"cancel_reason,omitempty"`
	ExchangeItems      []string `json:"exchange_items,omitempty"`
	ExchangeNewItems   []string `json:"exchange_new_items,omitempty"`
	ExchangeMethodID   string   `json:"exchange_payment_method_id,omitempty"`
	ExchangeDifference *float64 `json:"exchange_price_difference,omitempty"`
	ReturnItems        []string `json:"return_items,omitempty"`
	ReturnMethodID     string   `json:"return_payment_method_id,omitempty"`
}

// Item is a variant as it was bought.
type Item struct {
	Name      string         `json:"name"`
	ProductID string         `json:"product_id"`
	ID        string         `json:"item_id"`
	Price     float64        `json:"price"`
	Options   map[string]any `json:"options"`
}

// Payment is money that came in for an order, or went back.
type Payment struct {
	Type     string  `json:"transaction_type"`
	Amount   float64 `json:"amount"`
	MethodID string  `json:"payment_method_id"`
}

// Product is a kind of goods.
type Product struct {
	Name     string             `json:"name"`
	ID       string             `json:"product_id"`
	Variants map[string]Variant `json:"variants"`
}

// Variant is a product with its options chosen.
type Variant struct {
	ID        string         `json:"item_id"`
	Options   map[string]any `json:"options"`
	Available bool           `json:"available"`
	Price     float64        `json:"price"`
}

// Check finds an order that the tools could not work on.
func (d Data) Check() error {
	for id, order := range d.Orders {
		if _, known := d.Users[order.UserID]; !known {
			return fmt.Errorf("order %s belongs to %q, who is not among the users", id, order.UserID)
		}
		if len(order.Payments) == 0 {
			return fmt.Errorf("order %s has no payment_history", id)
		}
	}
	return nil
}

// Equal reports whether two shops are in the same state.
func (d Data) Equal(other Data) bool { return bytes.Equal(d.changeable(), other.changeable()) }

// copied shares only the products, which no tool changes.
func (d Data) copied() Data {
	fresh := Data{}
	if err := json.Unmarshal(d.changeable(), &fresh); err != nil {
		panic(err) // It was written from the same type.
	}
	fresh.Products = d.Products
	return fresh
}

func (d Data) changeable() []byte {
	encoded, err := json.Marshal(Data{Users: d.Users, Orders: d.Orders})
	if err != nil {
		panic(err) // It was read from JSON.
	}
	return encoded
}

// cents rounds an amount, and never gives -0, which would be written differently from 0.
func cents(amount float64) float64 { return float64(int64(math.Round(amount*100))) / 100 }
