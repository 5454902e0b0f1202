package httpd

import (
	"errors"
	"io"
	"net/http"
	"time"

	"tenure/server/base/fault"
	"tenure/server/base/throttle"
	"tenure/server/org/file"
	"tenure/server/wire/chatapp"
)

// A chat sends every message of the channels that its app is in, from few addresses.
var chatRequests = throttle.Limit{Name: "chat", Count: 6000, Period: time.Minute}

// chat takes what Slack or Teams sends to an app. It answers as soon as that is stored.
func (s *Server) chat(w http.ResponseWriter, r *http.Request) {
	answer, err := s.acceptChat(w, r)
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch refusal := fault.From(err); {
	case tooLarge:
		s.refuseWith(w, r, http.StatusRequestEntityTooLarge, fault.From(fault.Invalid("body", "A request can have at most %d MB.", chatapp.MaxRequest>>20)))
	case refusal != nil && refusal.Code == fault.CodeInvalid:
		s.refuseWith(w, r, http.StatusBadRequest, refusal)
	case err != nil:
		s.refuse(w, r, err)
	case answer != nil:
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(answer)
	}
}

func (s *Server) acceptChat(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	ctx := r.Context()
	if err := s.Throttle.Use(ctx, chatRequests, CallerOf(ctx).Address); err != nil {
		return nil, err
	}
	if err := http.NewResponseController(w).SetReadDeadline(time.Now().Add(hookTime)); err != nil {
		return nil, err
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, chatapp.MaxRequest))
	if err != nil {
		return nil, errors.Join(fault.Invalid("body", "The request broke off. Send it again."), err)
	}
	return s.Chats.Accept(ctx, r.PathValue("id"), r.Header, body)
}

// chatPicture gives a chat the picture that goes with a member's replies.
func (s *Server) chatPicture(w http.ResponseWriter, r *http.Request) {
	data, err := s.readChatPicture(r)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	w.Header().Set("Content-Type", "image/jpeg")
	w.Header().Set("Cache-Control", "public, max-age=86400")
	_, _ = w.Write(data)
}

func (s *Server) readChatPicture(r *http.Request) ([]byte, error) {
	ctx := r.Context()
	if err := s.Throttle.Use(ctx, chatRequests, CallerOf(ctx).Address); err != nil {
		return nil, err
	}
	portrait, err := s.Chats.Picture(ctx, r.PathValue("id"), r.PathValue("picture"), r.PathValue("proof"))
	if err != nil {
		return nil, err
	}
	return file.Bytes(ctx, s.DB.Read(), portrait.ID)
}
