package httpop

import (
	"bytes"
	"fmt"
	"io"
	"mime"
	"net/http"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tenure/server/wire/operation"
	"tenure/server/wire/operation/schema"
)

const maxAnswerBytes = 2 << 20

var textualType = regexp.MustCompile(`^text/|[/+](json|xml|yaml|x-ndjson|x-www-form-urlencoded)$`)

type answer struct {
	// data is UTF-8, or nil for an answer that is not text.
	data        []byte
	description string
	cut         bool
}

func readAnswer(response *http.Response) answer {
	if response.StatusCode == http.StatusSwitchingProtocols {
		return answer{} // Its body is the bare connection, which no timeout ends.
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1))
	read := answer{cut: err != nil || len(data) > maxAnswerBytes}
	data = data[:min(len(data), maxAnswerBytes)]
	mediaType, parameters, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	sniffed := http.DetectContentType(data)
	if len(data) > 0 && !textualType.MatchString(mediaType) && !strings.HasPrefix(sniffed, "text/") {
		size := fmt.Sprintf("%d bytes", len(data))
		if read.cut {
			size = "more than " + size
		}
		read.description = fmt.Sprintf("[A file that cannot be shown as text: %s, %s]", schema.Shorten(sniffed, 100), size)
		return read
	}
	charset, err := htmlindex.Get(parameters["charset"])
	if err != nil {
		charset = unicode.UTF8
	}
	read.data, _, _ = transform.Bytes(unicode.BOMOverride(charset.NewDecoder()), data) // Decoders replace what they cannot read.
	return read
}

func (a answer) text(credential operation.Credential) (body string, cut bool) {
	if a.description != "" {
		return a.description, false
	}
	secrets := append([]string{credential.Value}, credential.Secrets...)
	body = operation.Scrub(string(bytes.ToValidUTF8(bytes.ReplaceAll(a.data, []byte{0}, nil), []byte("\uFFFD"))), secrets)
	end := len(body)
	if a.cut {
		// The cut may have gone through a secret, whose escaped form is up to six times as long.
		for _, secret := range secrets {
			end = min(end, max(len(body)-6*len(secret), 0))
		}
	}
	return strings.ToValidUTF8(body[:min(end, maxAnswerBytes)], ""), a.cut || end > maxAnswerBytes
}
