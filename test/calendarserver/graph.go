package calendarserver

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"time"

	"tenure/server/wire/calendar/ical"
)

const (
	graphPath = "/v1.0"
	// graphPage is small, so that most tests meet a second page.
	graphPage   = 3
	graphLayout = "2006-01-02T15:04:05"
)

type object = map[string]any

type graphTime struct{ DateTime, TimeZone string }

type graphChange struct {
	TransactionID, Subject string
	Location               struct{ DisplayName string }
	Body                   struct{ Content string }
	Attendees              []struct{ EmailAddress struct{ Address string } }
	Start, End             graphTime
	IsAllDay               *bool
}

func (s *Server) routeGraph(routes *http.ServeMux) {
	route := func(method, path string, handle func(*http.Request) (int, object)) {
		routes.HandleFunc(method+" "+graphPath+"/me/calendar"+path, func(w http.ResponseWriter, r *http.Request) {
			status, body := refusal(http.StatusUnauthorized, "InvalidAuthenticationToken")
			if s.hasToken(r) {
				status, body = handle(r)
			}
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(status)
			_ = json.NewEncoder(w).Encode(body)
		})
	}
	route("GET", "", func(*http.Request) (int, object) { return http.StatusOK, object{"id": "AAMkDefault=", "name": Name} })
	route("GET", "/calendarView", s.calendarView)
	route("POST", "/events", s.create)
	route("GET", "/events/{id}", s.show)
	route("PATCH", "/events/{id}", s.patch)
}

func refusal(status int, code string) (int, object) {
	return status, object{"error": object{"code": code, "message": http.StatusText(status)}}
}

func (s *Server) calendarView(r *http.Request) (int, object) {
	query := r.URL.Query()
	from, fromErr := time.Parse(time.RFC3339, query.Get("startDateTime"))
	to, toErr := time.Parse(time.RFC3339, query.Get("endDateTime"))
	if fromErr != nil || toErr != nil || to.Sub(from) > 1825*24*time.Hour {
		return refusal(http.StatusBadRequest, "ErrorInvalidParameter")
	}
	skip, _ := strconv.Atoi(query.Get("$skip"))
	all, items := s.occurrences(from, to), []object{}
	for _, each := range all[min(skip, len(all)):min(skip+graphPage, len(all))] {
		items = append(items, s.item(r, each))
	}
	page := object{"value": items}
	if skip+graphPage < len(all) {
		query.Set("$skip", strconv.Itoa(skip+graphPage))
		page["@odata.nextLink"] = "http://" + r.Host + r.URL.Path + "?" + query.Encode()
	}
	return http.StatusOK, page
}

func (o Occurrence) graphID() string {
	return base64.URLEncoding.EncodeToString([]byte(o.file + "\n" + o.Key))
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// item has only the selected fields, and notes as HTML unless text is preferred.
func (s *Server) item(r *http.Request, o Occurrence) object {
	person := func(address string) object {
		return object{"emailAddress": object{"name": address, "address": address}}
	}
	at := func(instant time.Time) object {
		return object{"dateTime": either(o.AllDay, instant, instant.UTC()).Format(graphLayout) + ".0000000", "timeZone": "UTC"}
	}
	attendees := []object{}
	for _, address := range o.Attendees {
		attendees = append(attendees, person(address))
	}
	asText := strings.Contains(strings.Join(r.Header.Values("Prefer"), ","), `outlook.body-content-type="text"`)
	fields := object{
		"subject": o.Title, "location": object{"displayName": o.Place},
		"body":      object{"contentType": either(asText, "text", "html"), "content": either(asText, o.Notes, "<html><body>"+o.Notes+"</body></html>")},
		"organizer": person(cmp.Or(o.Organizer, s.options.Owner)), "attendees": attendees,
		"isOrganizer": o.Organizer == "" || s.options.Owner == "" || o.Organizer == s.options.Owner,
		"start":       at(o.Start), "end": at(o.End), "isAllDay": o.AllDay, "isCancelled": false,
		"showAs": either(o.Free, "free", "busy"), "sensitivity": either(o.Private, "private", "normal"),
		"type": either(o.Recurring, "occurrence", "singleInstance"), "responseStatus": object{"response": "none"},
	}
	item := object{"id": o.graphID(), "@odata.etag": "W/" + s.files[o.file].etag}
	for name, value := range fields {
		if selected := r.URL.Query().Get("$select"); selected == "" || strings.Contains(","+selected+",", ","+name+",") {
			item[name] = value
		}
	}
	return item
}

// lookUp finds an occurrence within a year of where its series put it.
func (s *Server) lookUp(id string) (Occurrence, bool) {
	decoded, _ := base64.URLEncoding.DecodeString(id)
	name, key, _ := strings.Cut(string(decoded), "\n")
	from, to := time.Unix(0, 0), time.Date(2200, 1, 1, 0, 0, 0, 0, time.UTC)
	if date, err := time.Parse("20060102", key[:min(len(key), 8)]); err == nil {
		from, to = date.AddDate(-1, 0, 0), date.AddDate(1, 0, 0)
	}
	events, _ := s.read(name, from, to)
	for _, event := range events {
		if event.Key == key {
			return Occurrence{event, name}, true
		}
	}
	return Occurrence{}, false
}

func (s *Server) show(r *http.Request) (int, object) {
	found, ok := s.lookUp(r.PathValue("id"))
	if !ok {
		return refusal(http.StatusNotFound, "ErrorItemNotFound")
	}
	return http.StatusOK, s.item(r, found)
}

// readChange wants an all-day event's times at midnight, and gives them in the owner's zone.
func (s *Server) readChange(r *http.Request, allDay bool) (change graphChange, start, end time.Time, ok bool) {
	ok = r.Header.Get("Content-Type") == "application/json" && json.NewDecoder(r.Body).Decode(&change) == nil
	if change.IsAllDay != nil {
		allDay = *change.IsAllDay
	}
	instant := func(given graphTime) time.Time {
		zone, known := ical.Location(given.TimeZone)
		parsed, err := time.ParseInLocation(graphLayout, given.DateTime, either(allDay || !known, s.options.Zone, zone))
		ok = ok && known && err == nil && (!allDay || parsed.Format(time.TimeOnly) == "00:00:00")
		return parsed
	}
	start, end = instant(change.Start), instant(change.End)
	return change, start, end, ok && !end.Before(start)
}

func (s *Server) create(r *http.Request) (int, object) {
	change, start, end, ok := s.readChange(r, false)
	if !ok {
		return refusal(http.StatusBadRequest, "ErrorInvalidRequest")
	}
	event := Event{
		UID: change.TransactionID, Title: change.Subject, Place: change.Location.DisplayName, Notes: change.Body.Content,
		Organizer: s.options.Owner, Start: start, End: end,
	}
	for _, attendee := range change.Attendees {
		event.Attendees = append(event.Attendees, attendee.EmailAddress.Address)
	}
	if _, repeated := s.files[event.UID+".ics"]; !repeated {
		event.UID = s.add(event)
	}
	created, _ := s.lookUp(Occurrence{file: event.UID + ".ics"}.graphID())
	return http.StatusCreated, s.item(r, created)
}

func (s *Server) patch(r *http.Request) (int, object) {
	found, ok := s.lookUp(r.PathValue("id"))
	if !ok {
		return refusal(http.StatusNotFound, "ErrorItemNotFound")
	}
	if match := r.Header.Get("If-Match"); match != "" && match != "W/"+s.files[found.file].etag {
		return refusal(http.StatusPreconditionFailed, "ErrorIrresolvableConflict")
	}
	_, start, end, ok := s.readChange(r, found.AllDay)
	// Graph lets someone who is only invited change their own copy, so no address is given.
	data, err := ical.Move([]byte(s.files[found.file].data), ical.Owner{Zone: s.options.Zone}, found.Key, start, end, start)
	if !ok || err != nil {
		return refusal(http.StatusBadRequest, "ErrorInvalidRequest")
	}
	s.store(found.file, string(data))
	return s.show(r)
}
