package httpd

import (
	"errors"
	"io"
	"net/http"
	"time"

	"tenure/server/base/fault"
	"tenure/server/base/throttle"
	"tenure/server/work/routine"
)

const hookTime = 30 * time.Second

var hookRequests = throttle.Limit{Name: "hook", Count: 600, Period: time.Minute}

// hook takes a routine's incoming webhook.
func (s *Server) hook(w http.ResponseWriter, r *http.Request) {
	receipt, err := s.receive(w, r)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		s.refuseWith(w, r, http.StatusRequestEntityTooLarge, fault.From(fault.Invalid("body", "A request can have at most %d MB.", routine.MaxPayload>>20)))
		return
	}
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	status := http.StatusOK
	if receipt == routine.Accepted {
		status = http.StatusAccepted
	}
	s.answerJSON(w, status, map[string]any{"status": receipt})
}

func (s *Server) receive(w http.ResponseWriter, r *http.Request) (routine.Receipt, error) {
	ctx := r.Context()
	if err := s.Throttle.Use(ctx, hookRequests, CallerOf(ctx).Address); err != nil {
		return "", err
	}
	if err := http.NewResponseController(w).SetReadDeadline(time.Now().Add(hookTime)); err != nil {
		return "", err
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, routine.MaxPayload))
	if err != nil {
		return "", errors.Join(fault.Invalid("body", "The request broke off. Send it again."), err)
	}
	return s.Routines.Receive(ctx, s.Throttle, routine.Request{RoutineID: r.PathValue("id"), Token: r.PathValue("token"), Header: r.Header, Body: body})
}
