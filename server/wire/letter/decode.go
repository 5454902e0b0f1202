package letter

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"io"
	"mime"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	utf "golang.org/x/text/encoding/unicode"

	"tenure/server/base/clip"
)

// maxLineBytes is as much of a header's text as is decoded.
const maxLineBytes = 8 << 10

func decodeTransfer(head header, body []byte) []byte {
	switch head.word("content-transfer-encoding") {
	case "base64":
		return fromBase64(body)
	case "quoted-printable":
		return fromQuotedPrintable(body)
	}
	return body
}

// fromBase64 skips the lines that are something else, such as the footer that a list has added.
func fromBase64(body []byte) []byte {
	out := make([]byte, 0, len(body)/4*3+3)
	var pending []byte
	flush := func(length int) {
		out, _ = base64.RawStdEncoding.AppendDecode(out, pending[:length])
		pending = pending[:copy(pending, pending[length:])]
	}
	for line := range bytes.Lines(body) {
		if line = bytes.TrimSpace(line); bytes.ContainsFunc(line, notBase64) {
			continue
		}
		for piece := range bytes.SplitAfterSeq(line, []byte("=")) {
			letters, padded := bytes.CutSuffix(piece, []byte("="))
			if pending = append(pending, letters...); padded {
				flush(len(pending))
			}
		}
		flush(len(pending) / 4 * 4)
	}
	flush(len(pending))
	return out
}

func notBase64(r rune) bool {
	return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '+' && r != '/' && r != '='
}

// fromQuotedPrintable keeps what is no escape, where mime/quotedprintable would stop.
func fromQuotedPrintable(body []byte) []byte {
	out := make([]byte, 0, len(body))
	var octet [1]byte
	for whole := range bytes.Lines(body) {
		line, isSoft := bytes.CutSuffix(bytes.TrimRight(whole, " \t\r\n"), []byte("="))
		for i := 0; i < len(line); i++ {
			octet[0] = line[i]
			if line[i] == '=' && i+2 < len(line) {
				if _, err := hex.Decode(octet[:], line[i+1:i+3]); err == nil {
					i += 2
				}
			}
			out = append(out, octet[0])
		}
		if !isSoft {
			out = append(out, whole[len(bytes.TrimRight(whole, "\r\n")):]...)
		}
	}
	return out
}

// toUTF8 trusts the bytes over the label where they are clearly UTF-8, or clearly not.
func toUTF8(data []byte, label string) string {
	label, _, _ = strings.Cut(strings.TrimSpace(label), " ")
	charset, err := htmlindex.Get(label)
	isLabelled := err == nil && charset != utf.UTF8 && charset != encoding.Replacement
	hasSequence := bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf && r != utf8.RuneError })
	switch {
	case utf8.Valid(data) && (hasSequence || !isLabelled):
		return string(data)
	case !isLabelled && hasSequence && charset == utf.UTF8:
		return strings.ToValidUTF8(string(data), "\ufffd")
	case !isLabelled:
		charset = charmap.Windows1252
	}
	decoded, _ := charset.NewDecoder().Bytes(data)
	return string(decoded)
}

func fromUTF16(data []byte) []byte {
	decoded, _ := utf.UTF16(utf.LittleEndian, utf.UseBOM).NewDecoder().Bytes(data)
	return decoded
}

var (
	wordDecoder = mime.WordDecoder{CharsetReader: func(label string, input io.Reader) (io.Reader, error) {
		data, err := io.ReadAll(input)
		return strings.NewReader(toUTF8(data, label)), err
	}}
	// Mail programs say Latin-1 and mean the charset of Windows, which has the euro sign.
	latin1Word = regexp.MustCompile(`(?i)=\?(iso-8859-1|us-ascii)\?`)
)

// decodeLine makes the text of a header one readable line.
func decodeLine(value string, limit int) string {
	value = toUTF8([]byte(clip.Bytes(value, maxLineBytes)), "")
	if decoded, err := wordDecoder.DecodeHeader(latin1Word.ReplaceAllString(value, "=?windows-1252?")); err == nil {
		value = toUTF8([]byte(decoded), "utf-8")
	}
	return clip.Characters(strings.Join(strings.Fields(strings.Map(visible, value)), " "), limit)
}

// visible drops the characters that nobody sees, in which words could hide. The two joiners stay,
// since some scripts are spelled with them.
func visible(r rune) rune {
	switch {
	case r == '\n', r == '\t', ' ' <= r && r <= '~':
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf) && !unicode.Is(unicode.Join_Control, r):
		return -1
	}
	return r
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// tidy leaves no space at the end of a line, and no two empty lines in a row.
func tidy(text string) string {
	var out strings.Builder
	gap := ""
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(strings.Map(visible, line), " \t\n"); line == "" {
			gap = "\n\n"
			continue
		}
		if out.Len() > 0 {
			out.WriteString(gap)
		}
		out.WriteString(line)
		if gap = "\n"; out.Len() > MaxTextBytes {
			return clip.Bytes(out.String(), MaxTextBytes-len(cutMark)) + cutMark
		}
	}
	return out.String()
}

// unflow joins the lines that a sender broke only for transport (RFC 3676).
func unflow(text string, deleteSpace bool) string {
	var out strings.Builder
	openDepth := -1
	for line := range strings.SplitSeq(text, "\n") {
		words := strings.TrimLeft(line, ">")
		depth := len(line) - len(words)
		if depth > 0 || !strings.HasPrefix(words, " >") {
			words = strings.TrimPrefix(words, " ")
		}
		if depth != openDepth || words == "-- " {
			out.WriteString("\n" + line[:depth] + " "[:min(depth, 1)])
		}
		if openDepth = -1; strings.HasSuffix(words, " ") && strings.TrimSpace(words) != "" && words != "-- " {
			if openDepth = depth; deleteSpace {
				words = words[:len(words)-1]
			}
		}
		out.WriteString(words)
	}
	return out.String()
}
