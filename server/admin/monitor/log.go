package monitor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"regexp"
	"strings"
	"time"

	"github.com/lib/pq"

	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/wire/llm"
)

// LogFormat is how a line of the log is written.
type LogFormat string

// The formats of the log.
const (
	Text LogFormat = "text"
	JSON LogFormat = "json"
)

// UnmarshalText takes a format's name in any case.
func (f *LogFormat) UnmarshalText(text []byte) error {
	if *f = LogFormat(strings.ToLower(strings.TrimSpace(string(text)))); *f != Text && *f != JSON {
		return errors.New("unknown format")
	}
	return nil
}

// NewLog makes the process's log. Our own lines carry ids, kinds and times, but an error of a library
// or of another system may repeat what it was given, so every text is masked on its way out.
func NewLog(w io.Writer, format LogFormat, level slog.Level) *slog.Logger {
	options := &slog.HandlerOptions{Level: level, ReplaceAttr: discreet}
	var handler slog.Handler = slog.NewTextHandler(w, options)
	if format == JSON {
		handler = slog.NewJSONHandler(w, options)
	}
	countLine(0, slog.LevelWarn) // A rate needs a zero to rise from.
	countLine(0, slog.LevelError)
	return slog.New(slog.NewMultiHandler(handler, lineCounter{}))
}

func discreet(_ []string, attribute slog.Attr) slog.Attr {
	switch value := attribute.Value.Any().(type) {
	case error:
		return slog.String(attribute.Key, mask(describe(value)))
	case string:
		return slog.String(attribute.Key, mask(value))
	case time.Duration:
		return slog.String(attribute.Key, value.Round(100*time.Microsecond).String())
	}
	return attribute
}

// describe is an error's text, with a code in place of each cause whose words may be somebody's own.
func describe(err error) string {
	var causes []error
	switch err := err.(type) { //nolint:errorlint // This is the walk that unwraps.
	case *llm.Error:
		return "model: " + string(err.Failure)
	case *fault.Error:
		return strings.TrimSpace("refused: " + string(err.Code) + " " + err.Field)
	case *pq.Error:
		beforeValue, _, _ := strings.Cut(err.Message, `"`)
		return input.OneLine(fmt.Sprint("pq: ", beforeValue, " (", err.Code, " ", err.Code.Name(), ") ", err.Table, " ", err.Column, " ", err.Constraint))
	case interface{ Unwrap() error }:
		causes = []error{err.Unwrap()}
	case interface{ Unwrap() []error }:
		causes = err.Unwrap()
	}
	text := err.Error()
	for _, cause := range causes {
		if cause != nil && cause.Error() != "" {
			text = strings.ReplaceAll(text, cause.Error(), describe(cause))
		}
	}
	return text
}

var (
	webAddress  = regexp.MustCompile(`(\w+://)(?:[^\s/"]*@)?([^\s/?#"]*)[^\s"]*`)
	mailAddress = regexp.MustCompile(`[^\s<>"/@]+@[\pL\pN-]+(?:\.[\pL\pN-]+)*\.\pL{2,}`)
	// To the line's last quote, since a quoted value may hold quotes itself.
	quoted = regexp.MustCompile(`".*"|“.*”`)
	// A file's path, a host and the name of one of ent's fields are what a reader needs, and nobody's words.
	harmless = regexp.MustCompile(`^"(?:/[^"\s]*|\w+://[^"\s]*|[A-Z]\w+\.[a-z_]+)"$`)
)

// mask leaves of a URL its host, and nothing of a mail address or of quoted text.
func mask(text string) string {
	text = mailAddress.ReplaceAllString(webAddress.ReplaceAllString(text, "$1$2"), "…@…")
	return quoted.ReplaceAllStringFunc(text, func(span string) string {
		if harmless.MatchString(span) {
			return span
		}
		return `"…"`
	})
}

// lineCounter lets an alert watch for errors without reading the log.
type lineCounter struct{}

func (lineCounter) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelWarn }
func (c lineCounter) WithAttrs([]slog.Attr) slog.Handler             { return c }
func (c lineCounter) WithGroup(string) slog.Handler                  { return c }

func (lineCounter) Handle(_ context.Context, line slog.Record) error {
	countLine(1, line.Level)
	return nil
}

func countLine(count int, level slog.Level) {
	add(count, "tenure_log_lines_total", "level", strings.ToLower(level.String()))
}
