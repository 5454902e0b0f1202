package trackrecord

import (
	"context"
	"database/sql"

	"tenure/ent"
	entverdict "tenure/ent/verdict"
	"tenure/server/base/db"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/base/setting"
	"tenure/server/guard/verdict"
)

// Line is a member's record in one area, as people read it.
type Line struct {
	Standing
	Title    phrase.Text
	Settings setting.Settings
	// Counts has the verdicts of each kind. OnItsOwn is the actions without an approval.
	Counts   map[entverdict.Kind]int
	OnItsOwn int
}

const countsQuery = `
SELECT effect_type, tool, kind, count(*) FROM verdicts WHERE member_id = $1 AND effect_type <> '' GROUP BY 1, 2, 3
UNION ALL
SELECT effect_type, tool, '', max(number) FROM draws WHERE member_id = $1 GROUP BY 1, 2
ORDER BY 1, 2`

// Overview reads the record of a member that the caller has been allowed to read.
func Overview(ctx context.Context, conn db.Conn, memberID string) (lines []*Line, err error) {
	record, err := Open(ctx, conn, memberID)
	if err != nil {
		return nil, err
	}
	err = conn.Each(ctx, countsQuery, []any{memberID}, func(rows *sql.Rows) error {
		var area verdict.Area
		var kind string
		var count int
		if err := rows.Scan(&area.Effect, &area.Tool, &kind, &count); err != nil {
			return err
		}
		if len(lines) == 0 || lines[len(lines)-1].Area != area {
			lines = append(lines, &Line{Standing: Standing{Area: area}, Settings: record.Settings, Counts: map[entverdict.Kind]int{}})
		}
		if line := lines[len(lines)-1]; kind == "" {
			line.OnItsOwn = count
		} else {
			line.Counts[entverdict.Kind(kind)] = count
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, line := range lines {
		if line.Standing, err = record.Standing(ctx, line.Area); err != nil {
			return nil, err
		}
		latest, err := latestEffect(ctx, conn, memberID, line.Area)
		if err != nil {
			return nil, err
		}
		line.Title = Title(line.Area, input.Or(latest, ent.Effect{}).Title)
	}
	return lines, nil
}
