package watch

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"tenure/ent"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/guard/effect"
	"tenure/server/guard/preview"
	"tenure/server/wire/operation"
)

const (
	maxNumbers = 100
	// wholeAnswer is the path of an answer that is no object, and what each finding on an operation is about.
	wholeAnswer = "."
)

// call reads an operation through the gate, and gives its answer with secrets masked.
func (w Watcher) call(ctx context.Context, reader *ent.Member, tool, arguments string) (any, error) {
	result, err := w.Gate.Read(ctx, reader, tool, effect.Arguments(arguments))
	switch {
	case err != nil:
		return nil, err
	case result.Outcome != operation.Done:
		return nil, fault.Conflict("%s", phrase.Stored(result.Problem))
	case result.Cut:
		return nil, fault.Conflict("The answer is too long to watch. Ask for less with the arguments.")
	}
	return preview.Mask(effect.Answer(&ent.Effect{Result: result.Body})), nil
}

// walk visits each value of an answer with its path, in a steady order. It does not go into lists.
func walk(value any, path string, visit func(path string, value any)) {
	object, isObject := value.(map[string]any)
	if !isObject {
		visit(cmp.Or(path, wholeAnswer), value)
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		walk(object[key], strings.TrimPrefix(path+"."+key, "."), visit)
	}
}

// Number is a number in an operation's answer.
type Number struct {
	Field string
	Value float64
}

// numbersOf takes a list for its length, and a number in quotes for that number.
func numbersOf(answer any) (numbers []*Number) {
	walk(answer, "", func(path string, value any) {
		if list, isList := value.([]any); isList {
			value = len(list)
		}
		if number, err := strconv.ParseFloat(fmt.Sprint(value), 64); err == nil && !math.IsInf(number, 0) && !math.IsNaN(number) {
			numbers = append(numbers, &Number{path, number})
		}
	})
	return numbers
}

// recordsOf is an answer's values, each record of a list by itself. A list's length stands for those that
// have gone. With a threshold there is one item while the number is past it, so only a crossing is new.
func recordsOf(answer any, threshold *Threshold) (items []item, err error) {
	if threshold != nil {
		numbers := numbersOf(answer)
		i := slices.IndexFunc(numbers, func(number *Number) bool { return number.Field == threshold.Field })
		if i < 0 {
			return nil, fault.Conflict("The answer has no number at “%s”.", threshold.Field)
		}
		if now := numbers[i].Value; now != threshold.Value && now > threshold.Value == threshold.Above {
			items = []item{{Key: "past", About: wholeAnswer, Text: fmt.Sprintf("%s: %s (%s)", threshold.Field, strconv.FormatFloat(now, 'f', -1, 64), threshold.bound())}}
		}
		return items, nil
	}
	add := func(label string, value any) {
		text, isText := value.(string)
		if !isText {
			encoded, _ := json.Marshal(value) // It came from JSON.
			text = string(encoded)
		}
		for line := range strings.Lines(cmp.Or(text, "–")) {
			line = strings.TrimPrefix(label+": "+input.OneLine(line), wholeAnswer+": ")
			items = append(items, pieces(line, item{About: wholeAnswer})...)
		}
	}
	walk(answer, "", func(path string, value any) {
		list, isList := value.([]any)
		if !isList {
			add(path, value)
			return
		}
		add("#"+strings.TrimPrefix(path, wholeAnswer), len(list))
		for _, record := range list {
			add(path, record)
		}
	})
	return items, nil
}
