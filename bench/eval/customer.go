package main

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"text/template"
	"time"

	"tenure/bench/eval/suite"
	"tenure/server/wire/llm"
	"tenure/server/wire/llm/provider"
)

const (
	endMark   = "[END]"
	openingAt = "(Write your first mail.)"
	silence   = "(The shop has not answered.)"

	customerTokens = 2048
	customerTries  = 5
)

var (
	//go:embed customer.md
	customerText   string
	customerPrompt = template.Must(template.New("customer").Parse(customerText))
	models         = provider.New()
)

// customer is played by the model, past Tenure: it sees its brief and the replies, and nothing else.
type customer struct {
	site    *installation
	request llm.Request
	cost    dollars
}

func roleOf(brief suite.Brief) (string, error) {
	var role strings.Builder
	err := customerPrompt.Execute(&role, struct {
		suite.Brief
		End string
	}{brief, endMark})
	return role.String(), err
}

func (site *installation) newCustomer(brief suite.Brief) (*customer, error) {
	role, err := roleOf(brief)
	return &customer{site: site, request: llm.Request{System: role, MaxOutputTokens: customerTokens}}, err
}

// write gives the customer's next mail, which may be empty, and whether they are finished.
func (c *customer) write(ctx context.Context, heard string) (text string, finished bool, err error) {
	c.request.Messages = append(c.request.Messages, llm.Message{Role: llm.User, Text: cmp.Or(heard, silence)})
	reply, err := c.complete(ctx)
	if err != nil {
		return "", false, fmt.Errorf("the customer's model: %w", err)
	}
	if reply.Usage != nil {
		c.cost += c.site.prices.of(*reply.Usage)
	}
	c.request.Messages = append(c.request.Messages, llm.Message{Role: llm.Assistant, Text: reply.Text, Opaque: reply.Opaque})
	text, _, finished = strings.Cut(reply.Text, endMark)
	return strings.TrimSpace(text), finished, nil
}

// complete waits out a provider's passing trouble.
func (c *customer) complete(ctx context.Context) (llm.Reply, error) {
	for try := 1; ; try++ {
		bounded, cancel := context.WithTimeout(ctx, c.site.Patience)
		reply, err := models.Complete(bounded, c.site.Model.endpoint(), c.request)
		cancel()
		failed, is := errors.AsType[*llm.Error](err)
		if !is || try == customerTries || failed.Failure != llm.Unavailable && failed.Failure != llm.OutcomeUnknown {
			return reply, err
		}
		if err := pause(ctx, max(failed.RetryAfter, time.Second<<try)); err != nil {
			return reply, err
		}
	}
}
