// Package modelserver stands in for Anthropic Messages, OpenAI Responses and OpenAI-compatible chat
// and embeddings on one loopback port. It checks each request as the real servers do, and lets a Brain answer.
//
// Where the real servers differ on a history, the strictest rule applies to all three protocols. So
// an edited history is refused everywhere, although only Anthropic refuses it today.
//
// For chat, the model's name picks the server to imitate: gpt-5 and later or o3 is OpenAI, gemini-…
// is Gemini, maker/model is OpenRouter, model:tag is Ollama, and any other name is llama.cpp.
package modelserver

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"tenure/server/wire/llm"
)

const maxRequestBytes = 32 << 20

// Options shape a server.
type Options struct {
	// APIKey is the only key that is accepted. If it is empty, none is needed.
	APIKey string
	// ContextTokens is the largest prompt that fits. Zero means no limit.
	ContextTokens int
	// Embedder answers /v1/embeddings. It defaults to the Embedding of each text.
	Embedder Embedder
}

// Server is a running stand-in.
type Server struct {
	// URL is the base URL for every protocol.
	URL string

	options Options
	brain   Brain
	cache   promptCache
	http    *http.Server
	cancel  context.CancelFunc

	mu       sync.Mutex
	refusals []string
}

// dialect is one protocol's way to write things down.
type dialect interface {
	key(header http.Header) string
	// read fills the request from the wire, and returns the first violation of the protocol.
	read(into *request, header http.Header, body []byte) error
	reply(to *request, answer Answer) object
	failure(to *request, failure llm.Failure, detail string) (status int, body any)
	rateLimit(to *request) (status int, body any)
}

// Start serves on a free loopback port. It panics if there is none.
func Start(options Options, brain Brain) *Server {
	ctx, cancel := context.WithCancel(context.Background())
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		panic(fmt.Sprintf("modelserver: %v", err))
	}
	s := &Server{URL: "http://" + listener.Addr().String(), options: options, brain: brain, cancel: cancel}

	routes := http.NewServeMux()
	routes.Handle("POST /v1/messages", s.handler(llm.Anthropic, anthropic{}))
	routes.Handle("POST /v1/responses", s.handler(llm.OpenAIResponses, responses{}))
	routes.Handle("POST /v1/chat/completions", s.handler(llm.OpenAIChat, chat{}))
	routes.HandleFunc("POST /v1/embeddings", s.embed)
	s.http = &http.Server{
		Handler:           routes,
		ReadHeaderTimeout: time.Minute,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	go func() { _ = s.http.Serve(listener) }()
	return s
}

// Close drops every connection and ends the context of every running Brain.
func (s *Server) Close() {
	_ = s.http.Close()
	s.cancel()
}

// Refusals lists the violations of a protocol seen so far: each is a bug in the client. A wrong key,
// a full context and a Brain's own Fail are not violations.
func (s *Server) Refusals() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.refusals)
}

func (s *Server) handler(protocol llm.Protocol, wire dialect) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(io.LimitReader(r.Body, maxRequestBytes+1))
		if err != nil {
			return
		}
		req := &request{Prompt: Prompt{Protocol: protocol, Bytes: len(body)}}
		if len(body) > maxRequestBytes {
			_, refusal := wire.failure(req, llm.Rejected, "Request exceeds the maximum allowed number of bytes.")
			send(w, http.StatusRequestEntityTooLarge, refusal)
			return
		}
		violation := wire.read(req, r.Header, body)
		if violation == nil {
			violation = req.finish()
		}
		switch {
		case s.options.APIKey != "" && wire.key(r.Header) != s.options.APIKey:
			fail(w, wire, req, Answer{Fail: llm.BadKey})
		case violation != nil:
			s.refuse(w, wire, req, violation)
		case !req.fits(s.options.ContextTokens):
			fail(w, wire, req, Answer{Fail: llm.ContextFull})
		default:
			s.answer(r.Context(), w, wire, req)
		}
	}
}

func (s *Server) refuse(w http.ResponseWriter, wire dialect, req *request, violation error) {
	s.mu.Lock()
	s.refusals = append(s.refusals, fmt.Sprintf("%s: %v", req.Protocol, violation))
	s.mu.Unlock()
	status, refusal := wire.failure(req, llm.Rejected, violation.Error())
	send(w, status, refusal)
}

func (s *Server) answer(ctx context.Context, w http.ResponseWriter, wire dialect, req *request) {
	answer := s.brain(ctx, req.Prompt)
	if answer.Fail != "" {
		fail(w, wire, req, answer)
		return
	}
	usage := s.cache.use(req)
	if answer.Usage == nil {
		answer, usage.Output = withinLimit(answer, req.MaxOutputTokens)
		answer.Usage = &usage
	}
	reply := wire.reply(req, answer)
	if answer.NoUsage {
		delete(reply, "usage")
	}
	send(w, http.StatusOK, reply)
}
