package meter

import "tenure/server/wire/llm"

const (
	// What a provider may add, in tokens, around a whole request and around each part of it.
	requestFraming = 1000
	partFraming    = 50
	// Most providers count far fewer tokens for a picture; none of the known ones counts more.
	pictureTokens = 8000
)

// Size is what has been added to a prompt since the provider last counted it.
type Size struct {
	// Counted is the provider's last count of the prompt and its reply.
	Counted int

	bytes, parts, pictures int
}

// SizeOf measures a request that no provider has counted yet.
func SizeOf(request llm.Request) Size {
	size := Size{bytes: requestFraming + len(request.System)}
	for _, tool := range request.Tools {
		size.bytes += len(tool.Name) + len(tool.Description) + len(tool.Schema)
		size.parts++
	}
	for _, message := range request.Messages {
		size.Add(message)
	}
	return size
}

// Add measures one more message.
func (s *Size) Add(message llm.Message) {
	s.bytes += len(message.Text) + len(message.Opaque)
	s.parts++
	for _, call := range message.Calls {
		s.bytes += len(call.Name) + len(call.Arguments)
	}
	s.AddResults(message)
}

// AddResults measures the results of a reply that is itself already counted.
func (s *Size) AddResults(message llm.Message) {
	for _, call := range message.Calls {
		s.bytes += 2*len(call.ID) + len(call.Result.Text)
		s.parts++
		if call.Result.JPEG != nil {
			s.pictures++
		}
	}
}

// Bound is the most tokens that the prompt can have: no token is shorter than a byte.
func (s Size) Bound() int {
	return s.Counted + s.bytes + s.parts*partFraming + s.pictures*pictureTokens
}

// Estimate is about how many tokens the prompt has.
func (s Size) Estimate() int { return s.Counted + s.bytes/3 + s.pictures*pictureTokens/4 }
