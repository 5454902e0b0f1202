package httpd

import (
	"net/http"

	"tenure/server/base/actor"
)

// archive sends what a search has found of a person.
func (s *Server) archive(w http.ResponseWriter, r *http.Request, who *actor.Actor) error {
	if err := s.Throttle.Use(r.Context(), downloads, who.ID); err != nil {
		return err
	}
	write, err := s.Privacy.Archive(r.Context(), who, r.PathValue("id"))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/zip")
	w.Header().Set("Content-Disposition", `attachment; filename="personal-data.zip"`)
	if err := write(w); err != nil {
		s.Log.Warn("an archive broke off", "error", err)
		panic(http.ErrAbortHandler) // So that the browser does not take the part for the whole.
	}
	return nil
}
