package phrase

import (
	_ "embed"
	"encoding/json"
)

//go:embed german.json
var germanJSON []byte

var german = func() (sentences map[string]string) {
	if err := json.Unmarshal(germanJSON, &sentences); err != nil {
		panic(err)
	}
	return sentences
}()
