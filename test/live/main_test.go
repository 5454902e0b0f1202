//go:build live

// Package live_test gives small tasks to the real model that the environment names.
package live_test

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/caarlos0/env/v11"

	. "tenure/test/scenario"
)

const usage = `Name the model to test:

  TENURE_LIVE_MODEL           the provider's name for it
  TENURE_LIVE_PROTOCOL        ANTHROPIC, OPENAI_RESPONSES or OPENAI_CHAT
  TENURE_LIVE_BASE_URL        unless it is the protocol's maker
  TENURE_LIVE_API_KEY         if the server needs one
  TENURE_LIVE_CONTEXT_TOKENS  unless the price table knows the model
  TENURE_LIVE_INPUT_PRICE     per million tokens, with TENURE_LIVE_OUTPUT_PRICE; a local model needs none
  TENURE_LIVE_PROFILE         the job profile whose hiring test is taken (core.receptionist)
  TENURE_LIVE_PATIENCE        how long one task or case may take (15m)
  TENURE_LIVE_STRICT          true makes a wrong or missing answer fail the test`

var settings struct {
	Model         string        `env:"MODEL,notEmpty"`
	Protocol      string        `env:"PROTOCOL,notEmpty"`
	BaseURL       string        `env:"BASE_URL"`
	APIKey        string        `env:"API_KEY"`
	ContextTokens int           `env:"CONTEXT_TOKENS"`
	InputPrice    string        `env:"INPUT_PRICE"`
	OutputPrice   string        `env:"OUTPUT_PRICE"`
	Profile       string        `env:"PROFILE"        envDefault:"core.receptionist"`
	Patience      time.Duration `env:"PATIENCE"       envDefault:"15m"`
	Strict        bool          `env:"STRICT"`
}

func TestMain(m *testing.M) {
	if err := env.ParseWithOptions(&settings, env.Options{Prefix: "TENURE_LIVE_"}); err != nil {
		fmt.Fprintf(os.Stderr, "%v\n\n%s\n", err, usage)
		os.Exit(1)
	}
	Main(m)
}
