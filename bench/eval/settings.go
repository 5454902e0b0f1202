package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/caarlos0/env/v11"

	"tenure/server/base/money"
	"tenure/server/wire/llm"
)

const usage = `Name the tasks and the model (docs/evaluation.md):

  TENURE_EVAL_FOLDER          policy.md, db.json, tools.json, tasks.json and expected.json
  TENURE_LIVE_MODEL           the provider's name for the model
  TENURE_LIVE_PROTOCOL        ANTHROPIC, OPENAI_RESPONSES or OPENAI_CHAT
  TENURE_LIVE_BASE_URL        unless it is the protocol's maker
  TENURE_LIVE_API_KEY         if the server needs one
  TENURE_LIVE_CONTEXT_TOKENS  unless the price table knows the model
  TENURE_LIVE_INPUT_PRICE     USD per million tokens, with TENURE_LIVE_OUTPUT_PRICE; a local model needs none
  TENURE_LIVE_PATIENCE        how long the answer to one mail may take (15m)
  TENURE_EVAL_SCRIPT          right or wrong: a script instead of a model, which tests the evaluation itself
  TENURE_EVAL_FIRST           only this many tasks
  TENURE_EVAL_MAILS           the most mails that a customer writes (15)
  TENURE_EVAL_BRAKE           the cost in USD at which the work on a ticket is given up (5)
  TENURE_EVAL_OUT             the folder for the results (a new one in .tools/eval)`

const rightCalls, wrongCalls = "right", "wrong"

type settings struct {
	Folder   string        `env:"EVAL_FOLDER"`
	Script   string        `env:"EVAL_SCRIPT"`
	First    int           `env:"EVAL_FIRST"`
	Mails    int           `env:"EVAL_MAILS"    envDefault:"15"`
	Brake    string        `env:"EVAL_BRAKE"    envDefault:"5"`
	Out      string        `env:"EVAL_OUT"`
	Patience time.Duration `env:"LIVE_PATIENCE" envDefault:"15m"`
	Model    namedModel    `envPrefix:"LIVE_"`
	brake    money.Amount
}

// namedModel has the same variables as `make test-live`.
type namedModel struct {
	Name          string `env:"MODEL"`
	Protocol      string `env:"PROTOCOL"`
	BaseURL       string `env:"BASE_URL"`
	APIKey        string `env:"API_KEY"`
	ContextTokens int    `env:"CONTEXT_TOKENS"`
	InputPrice    string `env:"INPUT_PRICE"`
	OutputPrice   string `env:"OUTPUT_PRICE"`
}

func (m namedModel) endpoint() llm.Endpoint {
	return llm.Endpoint{Protocol: llm.Protocol(strings.ToUpper(m.Protocol)), BaseURL: m.BaseURL, APIKey: m.APIKey, Model: m.Name}
}

func readSettings(variables map[string]string) (set settings, err error) {
	if err = env.ParseWithOptions(&set, env.Options{Prefix: "TENURE_", Environment: variables}); err == nil {
		err = set.complete()
	}
	if err != nil {
		return set, fmt.Errorf("%w\n\n%s", err, usage)
	}
	return set, nil
}

func (s *settings) complete() (err error) {
	s.Out = cmp.Or(s.Out, time.Now().Format(".tools/eval/2006-01-02-150405"))
	s.brake, err = money.Parse(s.Brake)
	switch {
	case s.Folder == "":
		return errors.New("TENURE_EVAL_FOLDER is not set")
	case s.Script != "" && s.Script != rightCalls && s.Script != wrongCalls:
		return errors.New("TENURE_EVAL_SCRIPT is neither right nor wrong")
	case s.Script == "" && (s.Model.Name == "" || s.Model.Protocol == ""):
		return errors.New("TENURE_LIVE_MODEL and TENURE_LIVE_PROTOCOL are not both set")
	case s.First < 0 || s.Mails < 1 || s.Patience <= 0:
		return errors.New("TENURE_EVAL_FIRST, TENURE_EVAL_MAILS and TENURE_LIVE_PATIENCE must be above zero")
	case err != nil || s.brake == 0 || s.brake > 1000*money.Unit:
		return errors.New("TENURE_EVAL_BRAKE must be an amount above 0 and up to 1000")
	}
	return nil
}
