package phrase

import (
	"encoding/json"
	"fmt"
)

// stored is a sentence with its arguments, each of which is a number, a text or another sentence.
type stored struct {
	Format string   `json:"f,omitempty"`
	Args   []stored `json:"a,omitempty"`
	Number *int     `json:"n,omitempty"`
	Text   *string  `json:"t,omitempty"`
}

// Encode keeps a sentence for a reader whose language is not known yet. The zero Text gives "".
func (t Text) Encode() string {
	if t.format == "" {
		return ""
	}
	encoded, _ := json.Marshal(store(t)) // It holds only texts and numbers.
	return string(encoded)
}

// Decode reads what Encode wrote, and gives nil for "".
func Decode(encoded string) *Text {
	var kept stored
	if json.Unmarshal([]byte(encoded), &kept) != nil {
		return nil
	}
	return new(kept.sentence())
}

func store(value any) stored {
	switch value := value.(type) {
	case Text:
		kept := stored{Format: value.format}
		for _, arg := range value.args {
			kept.Args = append(kept.Args, store(arg))
		}
		return kept
	case int:
		return stored{Number: &value}
	}
	return stored{Text: new(fmt.Sprint(value))}
}

func (s stored) sentence() Text {
	text := Text{format: s.Format}
	for _, arg := range s.Args {
		switch {
		case arg.Number != nil:
			text.args = append(text.args, *arg.Number)
		case arg.Text != nil:
			text.args = append(text.args, *arg.Text)
		default:
			text.args = append(text.args, arg.sentence())
		}
	}
	return text
}
