package ical

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	goical "github.com/emersion/go-ical"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxDepth      = 8
	maxLines      = 500_000
	maxParameters = 1000
	foldAt        = 75
)

// The errors of a file as a whole.
var (
	ErrNotCalendar = errors.New("the data is no iCalendar file")
	ErrTooLarge    = errors.New("the file has too many lines")
)

var errUnreadable = errors.New("the event cannot be read")

// component keeps its lines as they came, and decodes only those that are asked for. So a line of
// no interest cannot spoil an event, and a change leaves all others as they were.
type component struct {
	name     string
	lines    []string
	children []*component
	// broken says that it was not closed as it was opened, or that something in it was not.
	broken bool
}

// parse returns a root whose children are the file's calendars.
func parse(data []byte) (*component, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, ErrNotCalendar
	}
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(data))
	text = strings.NewReplacer("\n ", "", "\n\t", "").Replace(strings.TrimSpace(text))
	if first, _, _ := strings.Cut(text, "\n"); !strings.EqualFold(strings.TrimSpace(first), "BEGIN:VCALENDAR") {
		return nil, ErrNotCalendar
	}
	if strings.Count(text, "\n") >= maxLines {
		return nil, ErrTooLarge
	}
	root := &component{}
	open := []*component{root}
	closeFrom := func(depth int, expected bool) {
		for _, each := range open[depth:] {
			each.broken = each.broken || !expected
			root.broken = root.broken || !expected
			expected = false
		}
		open = open[:depth]
	}
	for line := range strings.SplitSeq(text, "\n") {
		begins, ends := hasName(line, "BEGIN"), hasName(line, "END")
		if !begins && !ends {
			if last := open[len(open)-1]; line != "" {
				last.lines = append(last.lines, line)
			}
			continue
		}
		_, name, _ := strings.Cut(line, ":")
		name = strings.ToUpper(strings.TrimSpace(name))
		depth := slices.IndexFunc(open[1:], func(c *component) bool { return c.name == name }) + 1
		if depth > 0 {
			closeFrom(depth, ends)
		}
		switch {
		case begins && len(open) <= maxDepth:
			child := &component{name: name}
			open[len(open)-1].children = append(open[len(open)-1].children, child)
			open = append(open, child)
		case begins, depth == 0:
			root.broken = true
		}
	}
	closeFrom(1, false)
	return root, nil
}

func hasName(line, name string) bool {
	n := len(name)
	return len(line) > n && (line[n] == ':' || line[n] == ';') && strings.EqualFold(line[:n], name)
}

// find returns the components of a name at any depth.
func (c *component) find(name string) (found []*component) {
	for _, child := range c.children {
		if child.name == name {
			found = append(found, child)
		} else {
			found = append(found, child.find(name)...)
		}
	}
	return found
}

func (c *component) has(name string) bool {
	return slices.ContainsFunc(c.lines, func(line string) bool { return hasName(line, name) })
}

// all returns the properties of a name. One that cannot be decoded has no name and no value.
func (c *component) all(name string) (found []goical.Prop) {
	for _, line := range c.lines {
		if hasName(line, name) {
			found = append(found, decode(line, name))
		}
	}
	return found
}

// get returns the first property of a name, or an empty one.
func (c *component) get(name string) goical.Prop {
	for _, line := range c.lines {
		if hasName(line, name) {
			return decode(line, name)
		}
	}
	return goical.Prop{}
}

// word returns a value whose letter case means nothing.
func (c *component) word(name string) string { return strings.ToUpper(c.get(name).Value) }

func decode(line, name string) (property goical.Prop) {
	if line[len(name)] == ':' {
		return goical.Prop{Name: name, Value: strings.TrimSpace(line[len(name)+1:])}
	}
	// The decoder panics on some parameters, and takes quadratic time for long ones.
	defer func() { _ = recover() }()
	head := line[:min(len(line), maxParameters)]
	wrapped, err := goical.NewDecoder(strings.NewReader("BEGIN:VCALENDAR\n" + head + "\nEND:VCALENDAR\n")).Decode()
	if err != nil {
		return property
	}
	property = *wrapped.Props.Get(name)
	property.Value = strings.TrimSpace(property.Value + line[len(head):])
	return property
}

func (c *component) remove(names ...string) {
	c.lines = slices.DeleteFunc(c.lines, func(line string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return hasName(line, name) })
	})
}

func (c *component) write(out *strings.Builder) {
	out.WriteString("BEGIN:" + c.name + "\r\n")
	for _, line := range c.lines {
		for room := foldAt; len(line) > room; room = foldAt - 1 {
			cut := room
			for cut > room-utf8.UTFMax && !utf8.RuneStart(line[cut]) {
				cut--
			}
			out.WriteString(line[:cut] + "\r\n ")
			line = line[cut:]
		}
		out.WriteString(line + "\r\n")
	}
	for _, child := range c.children {
		child.write(out)
	}
	out.WriteString("END:" + c.name + "\r\n")
}

func (c *component) bytes() []byte {
	var out strings.Builder
	c.write(&out)
	return []byte(out.String())
}
