package httpd

import (
	"encoding/json"
	"io"
	"net/http"

	"tenure/server/base/fault"
)

var statuses = map[fault.Code]int{
	fault.CodeUnauthenticated: http.StatusUnauthorized,
	fault.CodeForbidden:       http.StatusForbidden,
	fault.CodeNotFound:        http.StatusNotFound,
	fault.CodeInvalid:         http.StatusUnprocessableEntity,
	fault.CodeConflict:        http.StatusConflict,
	fault.CodeRateLimited:     http.StatusTooManyRequests,
	fault.CodeInternal:        http.StatusInternalServerError,
}

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	refusal := fault.Shown(r.Context(), s.Log, err)
	s.refuseWith(w, r, statuses[refusal.Code], refusal)
}

func (s *Server) refuseWith(w http.ResponseWriter, r *http.Request, status int, refusal *fault.Error) {
	s.answerJSON(w, status, map[string]any{
		"error": map[string]any{"code": refusal.Code, "message": refusal.Text.In(CallerOf(r.Context()).Language)},
	})
}

func (s *Server) answerJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	if err := json.NewEncoder(w).Encode(body); err != nil {
		s.Log.Debug("the caller left before the answer", "error", err)
	}
}

func answerPlain(w http.ResponseWriter, status int, text string) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, text+"\n")
}
