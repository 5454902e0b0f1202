package httpd

import (
	"net/http"

	"tenure/server/base/actor"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/wire/teams"
	"tenure/server/work/bridge"
)

// teamsPackage sends the file that installs a brand's app in Teams.
func (s *Server) teamsPackage(w http.ResponseWriter, r *http.Request, who *actor.Actor) error {
	ctx, conn := r.Context(), s.DB.Read()
	if err := s.Throttle.Use(ctx, downloads, who.ID); err != nil {
		return err
	}
	app, err := bridge.Get(ctx, conn, who, r.PathValue("id"))
	if err != nil {
		return err
	}
	if app.Provider != bridge.Teams || !bridge.IsSetUp(app) {
		return fault.NotFound()
	}
	owner, err := conn.Brand.Get(ctx, app.BrandID)
	if err != nil {
		return err
	}
	packed, err := teams.Package(teams.Listing{
		AppID: app.AppID, Origin: s.Chats.Origin(app), Publisher: input.Clip(owner.Name, teams.MaxPublisher),
		Summary: phrase.New("Give tasks to your company's AI team members.").In(owner.Language),
		Description: phrase.New("Mention Tenure and write an AI team member's name, a colon and the task. The answer comes in the same thread, and approvals come in your chat with Tenure.").
			In(owner.Language),
	})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/zip")
	w.Header().Set("Content-Disposition", `attachment; filename="tenure-teams.zip"`)
	_, _ = w.Write(packed)
	return nil
}
