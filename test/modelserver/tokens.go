package modelserver

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"

	"tenure/server/wire/llm"
)

const (
	bytesPerToken   = 4
	tokensPerImage  = 1000
	minCachedTokens = 1024
	// cacheGeneration bounds the cache's memory: it holds between one and two generations.
	cacheGeneration = 20_000
)

// prefix is the start of a prompt.
type prefix struct {
	digest string
	tokens int
}

func tokensIn(size int) int { return (size + bytesPerToken - 1) / bytesPerToken }

func measure(prompt Prompt) []prefix {
	digest, size := sha256.New(), 0
	add := func(texts ...string) {
		for _, text := range texts {
			_, _ = fmt.Fprintf(digest, "%d:%s", len(text), text)
			size += len(text)
		}
	}
	prefixes := make([]prefix, 0, len(prompt.Messages)+1)
	cut := func() { prefixes = append(prefixes, prefix{shortHex(digest.Sum(nil)), tokensIn(size)}) }

	add(prompt.System)
	for _, tool := range prompt.Tools {
		add(tool.Name, tool.Description, string(tool.Schema))
	}
	cut()
	for _, message := range prompt.Messages {
		add(string(message.Role), message.Text)
		for _, call := range message.Calls {
			add(call.ID, call.Name, call.Arguments, call.Result.Text)
			_, _ = fmt.Fprint(digest, call.Result.Failed)
			if call.Result.JPEG != nil {
				digest.Write(call.Result.JPEG)
				size += tokensPerImage * bytesPerToken
			}
		}
		cut()
	}
	return prefixes
}

// withinLimit counts an answer's tokens, and cuts it off if they exceed a limit other than zero.
func withinLimit(answer Answer, limit int) (Answer, int) {
	size := len(answer.Text) + len(answer.Reasoning)
	for _, call := range answer.Calls {
		size += len(call.Name) + len(call.Arguments)
	}
	if tokens := max(tokensIn(size), 1); limit == 0 || tokens <= limit {
		return answer, tokens
	}
	answer.Stop = llm.Truncated
	answer.Text = strings.ToValidUTF8(answer.Text[:min(len(answer.Text), limit*bytesPerToken)], "")
	return answer, limit
}

type cacheKey struct{ model, digest string }

// promptCache remembers which prefixes each model has seen.
type promptCache struct {
	mu           sync.Mutex
	recent, aged map[cacheKey]bool
}

// use splits the prompt's tokens into those read from the cache, those written to it, and the rest.
func (c *promptCache) use(req *request) llm.Usage {
	usage := llm.Usage{Input: req.whole().tokens}
	if len(req.cacheMarks) == 0 {
		return usage
	}
	last := slices.Max(req.cacheMarks)
	if req.prefixes[last].tokens < minCachedTokens {
		return usage
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	for _, prefix := range slices.Backward(req.prefixes[:last+1]) {
		if key := (cacheKey{req.Model, prefix.digest}); c.recent[key] || c.aged[key] {
			usage.CacheRead = prefix.tokens
			break
		}
	}
	if c.recent == nil || len(c.recent) >= cacheGeneration {
		c.aged, c.recent = c.recent, map[cacheKey]bool{}
	}
	for _, mark := range req.cacheMarks {
		if prefix := req.prefixes[mark]; prefix.tokens >= minCachedTokens {
			c.recent[cacheKey{req.Model, prefix.digest}] = true
		}
	}
	// Chat servers cache too, but do not count writes apart.
	if req.Protocol != llm.OpenAIChat {
		usage.CacheWrite = req.prefixes[last].tokens - usage.CacheRead
	}
	usage.Input -= usage.CacheRead + usage.CacheWrite
	return usage
}
