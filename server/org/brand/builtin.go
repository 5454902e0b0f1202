package brand

import (
	"context"

	"tenure/ent"
	"tenure/ent/role"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/lang"
	"tenure/server/base/phrase"
)

const adminKey = "admin"

var (
	onTasks     = []actor.Right{actor.TasksView, actor.TasksEdit, actor.MailPropose}
	withTheTeam = []actor.Right{actor.TasksView, actor.TasksEdit, actor.TeamView, actor.TeamAssign, actor.MailPropose}
)

var builtInRoles = []struct {
	key    string
	name   phrase.Text
	rights []actor.Right
}{
	{adminKey, phrase.New("Administrator"), actor.AllRights},
	{"project_manager", phrase.New("Project manager"), withTheTeam},
	{"delivery", phrase.New("Delivery"), withTheTeam},
	{"support", phrase.New("Support"), withTheTeam},
	{"sales", phrase.New("Sales"), withTheTeam},
	{"accounting", phrase.New("Accounting"), onTasks},
	{"hr", phrase.New("HR"), []actor.Right{actor.TasksView, actor.TasksEdit, actor.MailPropose, actor.PayView}},
	{"purchasing", phrase.New("Purchasing"), onTasks},
}

// InstallRoles brings the built-in roles, which all brands share, to this version's state.
func InstallRoles(ctx context.Context, tx *db.Tx) error {
	for _, builtIn := range builtInRoles {
		err := tx.Role.Create().
			SetCreatedAt(tx.Now).SetKey(builtIn.key).SetName(builtIn.name.In(lang.English)).SetRights(spell(builtIn.rights)).
			OnConflictColumns(role.FieldKey).UpdateName().UpdateRights().
			Exec(ctx)
		if err != nil {
			return err
		}
	}
	return nil
}

// RoleName is a built-in role's name in a language, and a custom role's own.
func RoleName(role *ent.Role, language lang.Language) string {
	for _, builtIn := range builtInRoles {
		if role.Key != nil && *role.Key == builtIn.key {
			return builtIn.name.In(language)
		}
	}
	return role.Name
}

func spell(rights []actor.Right) []string {
	return db.Map(rights, func(right actor.Right) string { return string(right) })
}
