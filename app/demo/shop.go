package demo

import (
	_ "embed"
	"encoding/json"
	"net/http"
	"slices"
	"sync"
)

//go:embed shop.yaml
var shopDocument string

const shopToken = "the-sample-shop's-token"

type order struct {
	ID            string `json:"id"`
	Customer      string `json:"customer"`
	Email         string `json:"email"`
	Items         string `json:"items"`
	TotalCents    int    `json:"totalCents"`
	RefundedCents int    `json:"refundedCents"`
	IBAN          string `json:"iban"`
}

// shop is the sample company's own system, as shop.yaml describes it.
type shop struct {
	mu     sync.Mutex
	orders []*order
	bags   map[string]int
	routes *http.ServeMux
}

func newShop() *shop {
	s := &shop{routes: http.NewServeMux(), bags: map[string]int{"houseBlend": 140, "sidama": 36, "decaf": 52}, orders: []*order{
		{"1042", "Kim Berger", "kim.berger@example.org", "2 × Sidama, 500 g", 3780, 0, "DE89370400440532013000"},
		{"1043", "Jon Okafor", "jon.okafor@example.org", "1 × House blend, 1 kg", 2450, 0, "GB82WEST12345698765432"},
	}}
	s.routes.HandleFunc("GET /orders", func(w http.ResponseWriter, _ *http.Request) { answer(w, http.StatusOK, s.orders) })
	s.routes.HandleFunc("GET /stock", func(w http.ResponseWriter, _ *http.Request) { answer(w, http.StatusOK, map[string]any{"bags": s.bags}) })
	s.onOrder("GET /orders/{id}", func(*order, *http.Request) int { return http.StatusOK })
	s.onOrder("DELETE /orders/{id}", func(found *order, _ *http.Request) int {
		s.orders = slices.DeleteFunc(s.orders, func(o *order) bool { return o == found })
		return http.StatusNoContent
	})
	s.onOrder("POST /orders/{id}/refunds", func(found *order, r *http.Request) int {
		var refund struct{ AmountCents int }
		if json.NewDecoder(r.Body).Decode(&refund) != nil || refund.AmountCents > found.TotalCents-found.RefundedCents {
			return http.StatusUnprocessableEntity
		}
		found.RefundedCents += refund.AmountCents
		return http.StatusOK
	})
	return s
}

func (s *shop) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Authorization") != "Bearer "+shopToken {
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.routes.ServeHTTP(w, r)
}

func (s *shop) sell(coffee string, bags int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bags[coffee] -= bags
}

func (s *shop) onOrder(pattern string, handle func(*order, *http.Request) (status int)) {
	s.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		i := slices.IndexFunc(s.orders, func(o *order) bool { return o.ID == r.PathValue("id") })
		if i < 0 {
			http.NotFound(w, r)
			return
		}
		found := s.orders[i]
		answer(w, handle(found, r), found)
	})
}

func answer(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // A caller who has left needs no answer.
}
