package calendarserver

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	goical "github.com/emersion/go-ical"
)

const (
	davPath       = "/dav/"
	principalPath = "/dav/principals/owner/"
	homePath      = "/dav/calendars/owner/"
	calendarPath  = homePath + "work/"
)

func (s *Server) routeCalDAV(routes *http.ServeMux) {
	route := func(pattern string, handle http.HandlerFunc) {
		routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if !s.admits(r) {
				w.Header().Set("WWW-Authenticate", `Basic realm="Calendars"`)
				w.WriteHeader(http.StatusUnauthorized)
				return
			}
			handle(w, r)
		})
	}
	routes.Handle("/.well-known/caldav", http.RedirectHandler(davPath, http.StatusMovedPermanently))
	route("PROPFIND "+davPath, propfind)
	route("REPORT "+calendarPath+"{$}", s.report)
	route("GET "+calendarPath+"{name}", s.get)
	route("PUT "+calendarPath+"{name}", s.put)
}

func (s *Server) admits(r *http.Request) bool {
	o := s.options
	if username, password, ok := r.BasicAuth(); ok && o.Password != "" {
		return !o.Google && username == o.Username && password == o.Password
	}
	if o.ValidToken != nil || o.Google {
		return s.hasToken(r)
	}
	return o.Password == ""
}

func multistatus(w http.ResponseWriter, responses string) {
	w.Header().Set("Content-Type", "application/xml; charset=utf-8")
	w.WriteHeader(http.StatusMultiStatus)
	fmt.Fprint(w, xml.Header+`<multistatus xmlns="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav">`+responses+`</multistatus>`)
}

func response(href, found, missing string) string {
	groups := `<propstat><prop>` + found + `</prop><status>HTTP/1.1 200 OK</status></propstat>`
	if missing != "" {
		groups += `<propstat><prop>` + missing + `</prop><status>HTTP/1.1 404 Not Found</status></propstat>`
	}
	return `<response><href>` + html.EscapeString(href) + `</href>` + groups + `</response>`
}

func propfind(w http.ResponseWriter, r *http.Request) {
	const (
		collection = `<resourcetype><collection/></resourcetype><current-user-principal><href>` + principalPath + `</href></current-user-principal>`
		lacks      = `<displayname/><C:supported-calendar-component-set/>`
	)
	holding := func(path, name, component string) string {
		return response(path, `<resourcetype><collection/><C:calendar/></resourcetype><displayname>`+name+`</displayname>`+
			`<C:supported-calendar-component-set><C:comp name="`+component+`"/></C:supported-calendar-component-set>`, `<C:calendar-home-set/>`)
	}
	depth := r.Header.Get("Depth")
	if depth != "0" && depth != "1" {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	switch path := strings.TrimSuffix(r.URL.Path, "/") + "/"; {
	case path == principalPath:
		multistatus(w, response(path, collection+`<C:calendar-home-set><href>`+homePath+`</href></C:calendar-home-set>`, lacks))
	case path == homePath && depth == "1":
		multistatus(w, response(path, collection, lacks)+holding(homePath+"tasks/", "Tasks", "VTODO")+holding(calendarPath, Name, "VEVENT"))
	case path == homePath, path == davPath:
		multistatus(w, response(path, collection, lacks+`<C:calendar-home-set/>`))
	case path == calendarPath:
		multistatus(w, holding(path, Name, "VEVENT"))
	default:
		w.WriteHeader(http.StatusNotFound)
	}
}

func (s *Server) report(w http.ResponseWriter, r *http.Request) {
	var query struct {
		XMLName xml.Name `xml:"urn:ietf:params:xml:ns:caldav calendar-query"`
		Range   struct {
			Start string `xml:"start,attr"`
			End   string `xml:"end,attr"`
		} `xml:"filter>comp-filter>comp-filter>time-range"`
	}
	err := xml.NewDecoder(r.Body).Decode(&query)
	from, fromErr := time.Parse(utcLayout, query.Range.Start)
	to, toErr := time.Parse(utcLayout, query.Range.End)
	if err != nil || fromErr != nil || toErr != nil || r.Header.Get("Depth") != "1" {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	var responses strings.Builder
	for _, name := range s.names() {
		if events, whole := s.read(name, from, to); len(events) > 0 || !whole {
			responses.WriteString(response(calendarPath+url.PathEscape(name), `<getetag>`+html.EscapeString(s.files[name].etag)+
				`</getetag><C:calendar-data>`+html.EscapeString(s.files[name].data)+`</C:calendar-data>`, ""))
		}
	}
	multistatus(w, responses.String())
}

func (s *Server) get(w http.ResponseWriter, r *http.Request) {
	stored, ok := s.files[r.PathValue("name")]
	if !ok {
		w.WriteHeader(http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "text/calendar; charset=utf-8")
	w.Header().Set("ETag", stored.etag)
	fmt.Fprint(w, stored.data)
}

func (s *Server) put(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	stored, exists := s.files[name]
	data, err := io.ReadAll(r.Body)
	match, noneMatch := r.Header.Get("If-Match"), r.Header.Get("If-None-Match")
	switch {
	case s.options.Google && noneMatch+r.Header.Get("If")+r.Header.Get("If-Unmodified-Since") != "":
		w.WriteHeader(http.StatusBadRequest)
	case !strings.HasPrefix(r.Header.Get("Content-Type"), "text/calendar"):
		w.WriteHeader(http.StatusUnsupportedMediaType)
	case match != "" && match != stored.etag, noneMatch == "*" && exists:
		w.WriteHeader(http.StatusPreconditionFailed)
	case err != nil || !isCalendarObject(data):
		w.WriteHeader(http.StatusForbidden)
	default:
		s.store(name, string(data))
		w.Header().Set("ETag", s.files[name].etag)
		if exists {
			w.WriteHeader(http.StatusNoContent)
		} else {
			w.WriteHeader(http.StatusCreated)
		}
	}
}

// isCalendarObject asks for valid iCalendar, as go-ical's strict encoder sees it, with one UID and
// no METHOD.
func isCalendarObject(data []byte) bool {
	parsed, err := goical.NewDecoder(bytes.NewReader(data)).Decode()
	if err != nil || goical.NewEncoder(io.Discard).Encode(parsed) != nil || parsed.Props.Get(goical.PropMethod) != nil {
		return false
	}
	uids := map[string]bool{}
	for _, event := range parsed.Events() {
		uids[event.Props.Get(goical.PropUID).Value] = true
	}
	return len(uids) == 1
}
