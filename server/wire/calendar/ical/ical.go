// Package ical reads the occurrences of events from iCalendar files, and writes new and moved events.
package ical

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// MaxEvents is how many occurrences one Reader gives. Those beyond it count as unreadable.
const MaxEvents = 20_000

// Event is one occurrence.
type Event struct {
	// UID and Key name it. Key is where its series first put it, and is empty for a single event.
	UID, Key                       string
	Title, Place, Notes, Organizer string
	Attendees                      []string
	// End is exclusive. Both are in the owner's zone.
	Start, End                       time.Time
	AllDay, Free, Private, Recurring bool
}

// Owner is the person whose calendar it is.
type Owner struct {
	// Zone is for floating times and all-day events. Nil means UTC.
	Zone *time.Location
	// Address, in lower case, finds their answer to an invitation. It may be empty.
	Address string
}

// Reader reads the files of one calendar. Its limits hold for all of them together.
type Reader struct {
	// Unreadable counts the events and files that may hold time in the window which Read left out.
	Unreadable int

	owner       Owner
	home        zone
	definitions map[string]zone
	work        int64
	given       int
}

// NewReader returns a Reader that is not safe for concurrent use.
func NewReader(owner Owner) *Reader {
	owner.Zone = cmp.Or(owner.Zone, time.UTC)
	return &Reader{owner: owner, home: located(owner.Zone), definitions: map[string]zone{}}
}

type file struct {
	*Reader
	root  *component
	zones map[string]zone
}

func (r *Reader) open(data []byte) (*file, error) {
	root, err := parse(data)
	return &file{Reader: r, root: root, zones: map[string]zone{}}, err
}

// Overlaps says whether an event reaches into a window. One without a length does if it lies in it.
func Overlaps(start, end, from, to time.Time) bool {
	return start.Before(to) && (end.After(from) || !start.Before(from))
}

// Read returns the occurrences that overlap the window, without cancelled ones, in no promised order.
func (r *Reader) Read(data []byte, from, to time.Time) ([]Event, error) {
	f, err := r.open(data)
	if err != nil {
		return nil, err
	}
	if f.root.broken {
		r.Unreadable++
	}
	var events []Event
	for _, each := range f.series() {
		if !each.isCancelled() {
			events = append(events, f.events(each, from, to)...)
		}
	}
	return events, nil
}

func (f *file) events(s *series, from, to time.Time) (events []Event) {
	overrides, unreadable := f.overridden(s)
	// An override need not repeat that its series is private.
	private := len(overrides) > 0 && slices.ContainsFunc(s.masters, isPrivate)
	seen := map[string]bool{}
	add := func(source *component, found []occurrence, err error) {
		if err != nil || f.given+len(found) > MaxEvents {
			unreadable = append(unreadable, source)
			return
		}
		if len(found) == 0 {
			return
		}
		f.given += len(found)
		event := f.describe(source)
		event.UID, event.Private = s.uid, event.Private || private
		for _, each := range found {
			event.Key, event.Recurring, event.AllDay = each.key, each.key != "", each.start.isDate
			event.Start, event.End = each.start.instant().In(f.owner.Zone), each.end.In(f.owner.Zone)
			if len(s.masters) > 1 {
				event.Key = each.start.key() + "/" + each.end.Format(utcLayout) + "/" + event.Title
			}
			if !seen[event.Key] {
				seen[event.Key], events = true, append(events, event)
			}
		}
	}
	for _, master := range s.masters {
		if isCancelled(master) {
			continue
		}
		found, err := f.occurrences(master, from, to)
		add(master, slices.DeleteFunc(found, func(each occurrence) bool { return overrides[each.start.key()] != nil }), err)
	}
	for _, key := range slices.Sorted(maps.Keys(overrides)) {
		override := overrides[key]
		if isCancelled(override) {
			continue
		}
		if start, takes, err := f.span(override); err != nil {
			add(override, nil, err)
		} else if end := takes.after(start); Overlaps(start.instant(), end, from, to) {
			add(override, []occurrence{{override, key, start, end}}, nil)
		}
	}
	for _, event := range unreadable {
		if !isElsewhen(event, from, to) {
			f.Unreadable++
		}
	}
	return events
}
