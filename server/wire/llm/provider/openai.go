package provider

import (
	"encoding/json"

	"github.com/openai/openai-go/v3/option"
)

// openAIFunction keeps a schema as it was written. The SDK's type is a map, which would sort the
// properties, and models fill them in the order that they read.
type openAIFunction struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Parameters  json.RawMessage `json:"parameters"`
}

func openAIOptions(via *exchange) []option.RequestOption {
	options := []option.RequestOption{
		option.WithBaseURL(via.baseURL()),
		option.WithHTTPClient(via),
		option.WithMaxRetries(0),
		option.WithResponseBodyInto(new([]byte)),
	}
	switch key := via.endpoint.APIKey; {
	case key == "":
		return options
	case via.isAzure():
		return append(options, option.WithHeader("api-key", key))
	default:
		return append(options, option.WithAPIKey(key))
	}
}
