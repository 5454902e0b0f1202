package hiring

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/brand"
	"tenure/server/org/hours"
)

const (
	fileFormat = 1
	fileLimit  = 500_000
	maxItems   = 700
)

// teamFile is a team as YAML. It holds no secret and names no person.
type teamFile struct {
	Format    int               `yaml:"tenureTeam"`
	Members   []listedMember    `yaml:"members,omitempty"`
	Templates []Position        `yaml:"templates,omitempty"`
	Blocks    map[string]string `yaml:"buildingBlocks,omitempty"`
}

type listedMember struct {
	Position `yaml:",inline"`
	// ReportsTo is another member. Without one, it reports to whoever imports it.
	ReportsTo     string       `yaml:"reportsTo,omitempty"`
	Team          string       `yaml:"team,omitempty"`
	Language      string       `yaml:"language,omitempty"`
	Model         string       `yaml:"model,omitempty"`
	DailyBudget   Sum          `yaml:"dailyBudget,omitempty"`
	ParallelTasks int          `yaml:"parallelTasks,omitempty"`
	WorkingHours  *listedHours `yaml:"workingHours,omitempty"`
	Restricted    bool         `yaml:"restricted,omitempty"`
}

type listedHours struct {
	Days     []string `yaml:"days,flow"`
	From     string   `yaml:"from"`
	To       string   `yaml:"to"`
	TimeZone string   `yaml:"timeZone,omitempty"`
}

func listHours(schedule *hours.Schedule) *listedHours {
	if schedule == nil {
		return nil
	}
	return &listedHours{db.Map(schedule.Days, time.Weekday.String), hours.FormatClock(schedule.From), hours.FormatClock(schedule.To), schedule.Zone}
}

var weekdays = []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday}

func (h *listedHours) input() (*brand.HoursInput, error) {
	in := &brand.HoursInput{From: h.From, To: h.To, TimeZone: input.OrNull(h.TimeZone)}
	for _, typed := range h.Days {
		day := asAPI(typed)
		i := slices.IndexFunc(weekdays, func(known time.Weekday) bool { return len(day) >= 2 && strings.HasPrefix(asAPI(known.String()), day) })
		if i < 0 {
			return nil, fault.Invalid("workingHours", "“%s” is no day of the week. Write it in English, such as Monday.", input.Clip(typed, 40))
		}
		in.Days = append(in.Days, weekdays[i])
	}
	return in, nil
}

func (f teamFile) write() (string, error) {
	f.Format = fileFormat
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := cmp.Or(encoder.Encode(f), encoder.Close())
	return text.String(), err
}

// The parser names our Go types, which mean nothing to whoever wrote the file.
var goTypes = regexp.MustCompile(` (in type|into) \S+$`)

// roomAfter counts a node against some room, an alias as what it stands for. It stops once the room is used up.
func roomAfter(node *yaml.Node, room, depth int) int {
	const maxDepth = 50
	if depth > maxDepth {
		return -1
	}
	if node.Alias != nil {
		return roomAfter(node.Alias, room-1, depth+1)
	}
	room -= 1 + len(node.Value)
	for i := 0; i < len(node.Content) && room >= 0; i++ {
		room = roomAfter(node.Content[i], room, depth+1)
	}
	return room
}

// readTeamFile refuses an unknown field, so that no misspelt ban is dropped in silence.
func readTeamFile(text string) (file teamFile, err error) {
	const field = "yaml"
	if len(text) > fileLimit {
		return file, fault.Invalid(field, "A team file has at most %d kB. Split it.", fileLimit/1000)
	}
	var tree yaml.Node
	if yaml.Unmarshal([]byte(text), &tree) == nil && roomAfter(&tree, 2*fileLimit, 0) < 0 {
		return file, fault.Invalid(field, "With its aliases written out, the file is too large.")
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	err = decoder.Decode(&file)
	var second any
	switch mistyped, isMistyped := errors.AsType[*yaml.TypeError](err); {
	case file.Format > fileFormat:
		return file, fault.Invalid(field, "This file comes from a newer version of Tenure. Update first.")
	case errors.Is(err, io.EOF), (err == nil || isMistyped) && file.Format != fileFormat:
		return file, fault.Invalid(field, "This is no team file. One begins with the line “tenureTeam: 1”.")
	case isMistyped:
		return file, fault.Invalid(field, "The file cannot be read: %s", input.Clip(goTypes.ReplaceAllString(mistyped.Errors[0], ""), 200))
	case err != nil:
		return file, fault.Invalid(field, "The file cannot be read: %s", input.Clip(strings.TrimPrefix(err.Error(), "yaml: "), 200))
	case decoder.Decode(&second) == nil && second != nil:
		return file, fault.Invalid(field, "The file holds several documents. Import them one by one.")
	case len(file.Members)+len(file.Templates)+len(file.Blocks) > maxItems:
		return file, fault.Invalid(field, "Keep this to %d entries.", maxItems)
	}
	return file, nil
}
