package pricelist

import "tenure/server/wire/llm"

// The figures come from the makers' model pages and from models.dev. Where sources differ, the higher
// price stands. CacheWrite is the price of the shortest cache life, the only one that Tenure uses.
var entries = []Entry{
	{
		Name: "claude-fable-5-2", Protocol: llm.Anthropic, ContextTokens: 1_000_000, SeesImages: true,
		Input: 8_000_000, Output: 40_000_000, CacheRead: 200_000, CacheWrite: 10_000_000,
	},
	{
		Name: "claude-opus-5-6", Protocol: llm.Anthropic, ContextTokens: 1_000_000, SeesImages: true,
		Input: 4_000_000, Output: 20_000_000, CacheRead: 200_000, CacheWrite: 5_000_000,
	},
	{
		Name: "claude-opus-5-5", Protocol: llm.Anthropic, ContextTokens: 1_000_000, SeesImages: true,
		Input: 4_000_000, Output: 20_000_000, CacheRead: 200_000, CacheWrite: 5_000_000,
	},
	{
		Name: "claude-sonnet-5-6", Protocol: llm.Anthropic, ContextTokens: 1_000_000, SeesImages: true,
		Input: 2_000_000, Output: 10_000_000, CacheRead: 200_000, CacheWrite: 2_500_000,
	},
	{
		Name: "claude-sonnet-5-5", Protocol: llm.Anthropic, ContextTokens: 1_000_000, SeesImages: true,
		Input: 2_000_000, Output: 10_000_000, CacheRead: 200_000, CacheWrite: 2_500_000,
	},
	{
		Name: "claude-haiku-5-5", Protocol: llm.Anthropic, ContextTokens: 1_000_000, SeesImages: true,
		Input: 100_000, Output: 500_000, CacheRead: 10_000, CacheWrite: 125_000,
		LongFrom: 100_000, LongInput: 500_000, LongOutput: 2_500_000,
	},
	{
		Name: "gpt-6.3-astra", Protocol: llm.OpenAIResponses, ContextTokens: 922_000, SeesImages: true,
		Input: 8_000_000, Output: 40_000_000, CacheRead: 400_000, CacheWrite: 10_000_000,
		LongFrom: 272_000, LongInput: 16_000_000, LongOutput: 60_000_000,
	},
	{
		Name: "gpt-6.2-astra", Protocol: llm.OpenAIResponses, ContextTokens: 922_000, SeesImages: true,
		Input: 8_000_000, Output: 40_000_000, CacheRead: 400_000, CacheWrite: 10_000_000,
		LongFrom: 272_000, LongInput: 16_000_000, LongOutput: 60_000_000,
	},
	{
		Name: "gpt-6.2-sol", Protocol: llm.OpenAIResponses, ContextTokens: 922_000, SeesImages: true,
		Input: 2_000_000, Output: 10_000_000, CacheRead: 100_000, CacheWrite: 2_500_000,
		LongFrom: 272_000, LongInput: 4_000_000, LongOutput: 15_000_000,
	},
	{
		Name: "gpt-6-luna", Protocol: llm.OpenAIResponses, ContextTokens: 922_000, SeesImages: true,
		Input: 100_000, Output: 500_000, CacheRead: 10_000, CacheWrite: 125_000,
		LongFrom: 272_000, LongInput: 200_000, LongOutput: 750_000,
	},
	{Name: "text-embedding-3-large", Protocol: llm.OpenAIResponses, ContextTokens: 8192, Embeds: true, Input: 130_000},
	{Name: "text-embedding-ada-002", Protocol: llm.OpenAIResponses, ContextTokens: 8192, Embeds: true, Input: 100_000},
	{Name: "text-embedding-3-small", Protocol: llm.OpenAIResponses, ContextTokens: 8192, Embeds: true, Input: 20_000},
}
