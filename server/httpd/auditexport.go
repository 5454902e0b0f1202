package httpd

import (
	"mime"
	"net/http"
	"net/url"
	"strings"
	"time"

	"tenure/server/admin/auditlog"
	"tenure/server/base/actor"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/throttle"
)

const auditExportTime = 10 * time.Minute

var auditExports = throttle.Limit{Name: "audit export", Count: 10, Period: time.Minute}

// exportAudit answers a POST, since it is logged, and no link on another site may write to the log.
func (s *Server) exportAudit(w http.ResponseWriter, r *http.Request, who *actor.Actor) error {
	ctx := r.Context()
	filter, err := auditFilter(r)
	if err != nil {
		return err
	}
	if err := s.Throttle.Use(ctx, auditExports, who.ID); err != nil {
		return err
	}
	if err := http.NewResponseController(w).SetWriteDeadline(time.Now().Add(auditExportTime)); err != nil {
		return err
	}
	export, err := auditlog.Begin(ctx, s.DB, who, filter)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": export.Name}))
	if err := export.Write(ctx, w); err != nil {
		s.Log.WarnContext(ctx, "an export of the audit log broke off", "error", err)
		panic(http.ErrAbortHandler) // It cuts the connection, so that a part of the file cannot pass for the whole.
	}
	return nil
}

// auditFilter refuses what it cannot read, since a filter that is passed over would export more than was meant.
func auditFilter(r *http.Request) (filter auditlog.Filter, err error) {
	fields := map[string]**string{
		"brandId": &filter.BrandID, "subjectId": &filter.SubjectID, "actorId": &filter.ActorID, "by": &filter.By, "action": &filter.Action,
		"search": &filter.Search, "from": &filter.From, "until": &filter.Until, "timeZone": &filter.TimeZone,
	}
	given, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil || r.ContentLength != 0 {
		return filter, fault.Invalid("", "Put the filters into the address, URL-encoded, and send no body.")
	}
	for name, values := range given {
		if fields[name] == nil || len(values) > 1 {
			return filter, fault.Invalid("", "“%s” is no filter of the audit log, or is given twice.", input.Clip(input.OneLine(name), 60))
		}
		*fields[name] = input.OrNull(strings.TrimSpace(values[0]))
	}
	return filter, nil
}
