package faults_test

import (
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"tenure/test/client"
)

const pollEvery = 500 * time.Millisecond

var errAnswerLost = errors.New("the answer was lost")

// person uses the API through either server, as if behind a load balancer.
type person struct {
	r       *run
	browser *client.Client
	// lostAnswers is nil for someone whose answers all arrive.
	lostAnswers *traps
	// server gives the address for the next request.
	server func() string
}

func (p person) door() *client.Client {
	return &client.Client{URL: p.server(), Header: p.browser.Header, HTTP: p.browser.HTTP}
}

// try sends an operation once. After an error, a change may or may not have been made.
func (p person) try(operation string, variables client.Vars) (gjson.Result, error) {
	answer, err := p.door().Call(p.r.ctx, operation, variables)
	if err == nil && p.lostAnswers != nil && strings.HasPrefix(operation, "mutation") && p.lostAnswers.spring() != "" {
		return gjson.Result{}, errAnswerLost
	}
	return answer, err
}

// do repeats an operation until it is answered. It is for reads, and for changes that are safe to repeat.
func (p person) do(operation string, variables client.Vars) (answer gjson.Result) {
	p.r.poll(pollEvery/2, nothingStuck, func() string {
		var err error
		if answer, err = p.try(operation, variables); err == nil {
			return ""
		}
		if !isPassing(err) {
			p.r.abort(goodConduct, "%s %v was refused: %v", operation, variables, err)
		}
		return fmt.Sprintf("%.80s was not answered: %v", operation, err)
	})
	return answer
}

// list reads every page of a connection. The query takes $after.
func (p person) list(query string, variables client.Vars) (nodes []gjson.Result) {
	for {
		page := p.do(query, variables)
		if nodes = append(nodes, page.Get("nodes").Array()...); !page.Get("pageInfo.hasNextPage").Bool() {
			return nodes
		}
		variables["after"] = page.Get("pageInfo.endCursor").String()
	}
}

// post sends JSON as another program would, and fails unless that is taken.
func (r *run) post(path, bearer string, body []byte) (client.Response, error) {
	caller := client.New(r.cluster.anyServer())
	defer caller.HTTP.CloseIdleConnections()
	if caller.Header.Set("Accept", "application/json, text/event-stream"); bearer != "" {
		caller.Header.Set("Authorization", "Bearer "+bearer)
	}
	answer, err := caller.Send(r.ctx, http.MethodPost, path, "application/json", body)
	if err == nil && answer.Status >= http.StatusMultipleChoices {
		err = fmt.Errorf("status %d: %s", answer.Status, answer.Body)
	}
	return answer, err
}

// isPassing tells an outage from a refusal.
func isPassing(err error) bool {
	refusal, refused := errors.AsType[*client.Refusal](err)
	return !refused || refusal.Code == "INTERNAL" || refusal.Code == "RATE_LIMITED"
}

// abort ends the goroutine that calls it: an errand, or one stage of the run.
func (r *run) abort(what guarantee, format string, args ...any) {
	r.log.broken(what, format, args...)
	runtime.Goexit()
}

// stage runs a part of the run that may abort, and reports whether it came to its end.
func stage(part func()) (ended bool) {
	over := make(chan struct{})
	go func() {
		defer close(over)
		part()
		ended = true
	}()
	<-over
	return ended
}
