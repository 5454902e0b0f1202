package suggest

import (
	"regexp"
	"slices"
	"strings"

	"tenure/server/guard/preview/words"
	"tenure/server/wire/operation"
)

var (
	answers     = regexp.MustCompile(`\b(comment|respond|response|answer)s?\b|kommentar`)
	messageText = regexp.MustCompile(`\b(body|text|message|content|comment|reply|response|answer|html|nachricht|antwort|inhalt|kommentar)$`)
	notTheText  = regexp.MustCompile(`\b(attachment|file|subject|title|preview|alt|template|anhang|betreff)s?\b`)
)

// findMessage prefers a required text, then one that is not nested, then one that is not HTML.
func (s *Suggestion) findMessage(n name, arguments []operation.Argument) {
	writesToSomeone := len(s.RecipientArguments) > 0 || messages.MatchString(n.line) || answers.MatchString(n.line)
	candidates := Texts(arguments)
	if s.Effect == Internal || !writesToSomeone || len(candidates) == 0 {
		return
	}
	rank := func(argument operation.Argument) int {
		return 2*doubt(argument) + strings.Count(words.Line(argument.Path), "html")
	}
	s.MessageArgument = slices.MinFunc(candidates, func(a, b operation.Argument) int { return rank(a) - rank(b) }).Path
}

// Texts are the arguments that may hold the text of a message.
func Texts(arguments []operation.Argument) []operation.Argument {
	return slices.DeleteFunc(slices.Clone(arguments), func(argument operation.Argument) bool {
		line := words.Line(argument.Path)
		return argument.Type != "string" || !messageText.MatchString(line) || notTheText.MatchString(line)
	})
}
