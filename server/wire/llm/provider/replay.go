package provider

import (
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"tenure/server/wire/llm"
)

// replay collects the parts of a reply as the server wrote them, to be sent back in later turns.
type replay struct {
	parts []string
	// end is the number of parts up to the last visible one. Servers refuse a turn that ends in thinking.
	end int
	// needed says that the parts hold more than Text and Calls do.
	needed bool
}

// addVisible adds a part that the reply also has as text or as a call.
func (r *replay) addVisible(part string) {
	r.needed = r.needed || len(r.parts) > r.end
	r.parts = append(r.parts, part)
	r.end = len(r.parts)
}

func (r *replay) addHidden(part string) { r.parts = append(r.parts, part) }

// opaque is nil for an unfinished reply, whose calls will get no results.
func (r *replay) opaque(protocol llm.Protocol, stop llm.Stop) []byte {
	if !r.needed || stop != llm.Finished {
		return nil
	}
	return seal(protocol, jsonArray(r.parts[:r.end]))
}

// withField sets a text field of a JSON object. It changes no byte if the field has that value.
func withField(object, field, value string) string {
	if current := gjson.Get(object, field); current.Type == gjson.String && current.Str == value {
		return object
	}
	// Only a malformed path fails, and the paths are constants.
	changed, _ := sjson.Set(object, field, value)
	return changed
}
