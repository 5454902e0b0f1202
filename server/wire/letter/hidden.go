package letter

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"tenure/server/base/clip"
)

const (
	white   = "#ffffff"
	unknown = "?"
	// maxSheetBytes is as much of one style sheet as is read.
	maxSheetBytes = 256 << 10
)

var neverText = names("audio canvas datalist iframe noembed noframes object script select style svg template textarea title video xml")

// look is what decides whether a reader sees an element's text. A child can undo all but isGone.
type look struct {
	isGone, isTiny, isInvisible, isFaded bool
	color, background                    string
}

func (l look) isSeen() bool { return !l.isGone && !l.isTiny && !l.isInvisible && !l.isFaded }

// sheet is what the style sheets of a mail say, as far as it is simple.
type sheet struct {
	// hidden holds selectors such as ".preview" and "#note".
	hidden map[string]bool
	// paints means that an element may have a background that its attributes do not show.
	paints bool
}

var cssComment = regexp.MustCompile(`(?s)/\*.*?(\*/|$)|<!--|-->`)

// addRules passes over the rules inside @media, which hold only on some screens.
func (s *sheet) addRules(css string) {
	css = strings.ToLower(cssComment.ReplaceAllString(clip.Bytes(css, maxSheetBytes), ""))
	s.paints = s.paints || strings.Contains(css, "background")
	depth := 0
	for rule := range strings.SplitSeq(css, "}") {
		opened := strings.Count(rule, "{")
		if selectors, body, _ := strings.Cut(rule, "{"); depth == 0 && opened == 1 {
			style := declarations(body)
			if removes(style) || style["visibility"] == "hidden" {
				for selector := range strings.SplitSeq(selectors, ",") {
					s.hidden[strings.TrimSpace(selector)] = true
				}
			}
		}
		depth = max(0, depth+opened-1)
	}
}

func (s *sheet) hides(name string, attributes map[string]string) bool {
	for class := range strings.FieldsSeq(strings.ToLower(attributes["class"])) {
		if s.hidden["."+class] || s.hidden[name+"."+class] {
			return true
		}
	}
	return s.hidden["#"+strings.ToLower(attributes["id"])]
}

func (s *sheet) lookOf(name string, attributes map[string]string, own look) look {
	style := declarations(attributes["style"])
	_, isHidden := attributes["hidden"]
	own.isGone = own.isGone || isHidden || neverText[name] || removes(style) || style["display"] == "" && s.hides(name, attributes)
	// Layouts set a size of zero on their frames, and a real one again on the text.
	if size := style["font-size"]; size != "" {
		isRelative := strings.HasSuffix(size, "em") && !strings.HasSuffix(size, "rem") || strings.HasSuffix(size, "%")
		own.isTiny = atMost(size, 0.1) || isRelative && own.isTiny || !isRelative && atMost(size, 2)
	}
	if visibility := style["visibility"]; visibility != "" {
		own.isInvisible = visibility == "hidden" || visibility == "collapse"
	}
	background := cmp.Or(style["background-image"], attributes["background"], style["background-color"], style["background"], attributes["bgcolor"])
	if background = colorOf(background); background == "" && s.paints && own.background == "" {
		background = unknown
	}
	if background != "transparent" && background != "none" {
		own.background = cmp.Or(background, own.background)
	}
	if name == "a" {
		own.color = ""
	}
	own.color = cmp.Or(colorOf(cmp.Or(style["color"], attributes["color"])), own.color)
	own.isFaded = own.color == "transparent" || own.color == cmp.Or(own.background, white) && own.color != "inherit"
	return own
}

func declarations(style string) map[string]string {
	if style == "" {
		return nil
	}
	if strings.Contains(style, "/*") {
		style = cssComment.ReplaceAllString(style, "")
	}
	found := map[string]string{}
	for declaration := range strings.SplitSeq(strings.ToLower(clip.Bytes(style, maxLineBytes)), ";") {
		property, value, _ := strings.Cut(declaration, ":")
		value, _, _ = strings.Cut(value, "!")
		found[strings.TrimSpace(property)] = strings.TrimSpace(value)
	}
	return found
}

func removes(style map[string]string) bool {
	const farAway = -500
	isFlat := atMost(style["max-height"], 1) || atMost(style["height"], 1) || atMost(style["max-width"], 1) || atMost(style["width"], 1)
	return style["display"] == "none" || atMost(style["opacity"], 0.05) || isFlat && style["overflow"] == "hidden" ||
		atMost(style["text-indent"], farAway) || atMost(style["left"], farAway) || atMost(style["top"], farAway)
}

// atMost compares a length, whatever its unit.
func atMost(length string, limit float64) bool {
	if length == "" {
		return false
	}
	number, err := strconv.ParseFloat(strings.TrimRight(length, "abcdefghijklmnopqrstuvwxyz%"), 64)
	return err == nil && number <= limit
}

func colorOf(value string) string {
	switch value = strings.ToLower(strings.ReplaceAll(value, " ", "")); {
	case value == "white", value == "rgb(255,255,255)":
		return white
	case len(value) == 4 && value[0] == '#':
		return string([]byte{'#', value[1], value[1], value[2], value[2], value[3], value[3]})
	}
	return value
}
