package shop

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"sync"
)

// Server serves the operations of Document.
type Server struct {
	mu   sync.Mutex
	data Data
}

// Reset puts the shop in a state.
func (s *Server) Reset(data Data) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.data = data
}

// State is the shop as it now stands.
func (s *Server) State() Data {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.data
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	answer, err := s.answer(r)
	if err != nil {
		w.WriteHeader(http.StatusUnprocessableEntity)
		answer = object{"error": err.Error()}
	}
	_ = json.NewEncoder(w).Encode(answer) // It fails only if the caller has gone.
}

func (s *Server) answer(r *http.Request) (answer any, err error) {
	call := Call{Name: strings.TrimPrefix(r.URL.Path, "/"), Arguments: object{}}
	if IsWrite(call.Name) {
		if r.Method != http.MethodPost || json.NewDecoder(r.Body).Decode(&call.Arguments) != nil {
			return nil, errors.New("a write is a POST with a JSON object")
		}
	} else {
		for name, values := range r.URL.Query() {
			call.Arguments[name] = values[0]
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.data, answer, err = s.data.Apply(call)
	return answer, err
}
