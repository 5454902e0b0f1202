package mcpd

import (
	"cmp"
	"context"
	"path"
	"strings"
	"time"

	"tenure/server/base/db"
	"tenure/server/base/throttle"
	"tenure/server/org/auth"
	"tenure/server/work/task"
)

const (
	// Clients commonly give up after a minute.
	longestWait = 50
	rereadPause = 250 * time.Millisecond
)

// Each wait holds a request open and reads again and again.
var waits = throttle.Limit{Name: "mcp-wait", Count: 120, Period: time.Minute}

type getTaskInput struct {
	TaskID      string `json:"taskId" jsonschema:"The task's id or its url."`
	WaitSeconds int    `json:"waitSeconds,omitempty" jsonschema:"Waits up to this long, at most 50, for a question, a result or anything else that needs a person."`
}

type answerInput struct {
	TaskID     string `json:"taskId" jsonschema:"The task's id or its url."`
	QuestionID string `json:"questionId" jsonschema:"The question's id from get_task, so that the answer cannot land on a later question."`
	Answer     string `json:"answer" jsonschema:"Markdown of at most 50,000 characters."`
}

func (v visit) getTask(ctx context.Context, in getTaskInput) (taskView, error) {
	id := idIn(in.TaskID)
	seen, err := v.view(ctx, id)
	if err != nil || in.WaitSeconds <= 0 || !seen.underWay {
		return seen, err
	}
	if err := v.Throttle.Use(ctx, waits, v.who.ID); err != nil {
		return seen, err
	}
	waiting, stop := context.WithTimeout(ctx, time.Duration(min(in.WaitSeconds, longestWait))*time.Second)
	defer stop()
	v.Hub.Watch(waiting, []string{id, v.who.ID}, rereadPause, func() bool {
		// The token or a right may have ended meanwhile.
		if v.who, err = auth.IdentifyForMCP(ctx, v.DB.Read(), v.Bearer); v.who == nil {
			err = cmp.Or(err, auth.ErrSignedOut)
			return false
		}
		seen, err = v.view(ctx, id)
		return err == nil && seen.underWay
	})
	return seen, err
}

func (v visit) answerQuestion(ctx context.Context, in answerInput) (taskView, error) {
	id := idIn(in.TaskID)
	err := v.DB.Write(ctx, func(tx *db.Tx) error { return task.Answer(ctx, tx, v.who, id, idIn(in.QuestionID), in.Answer) })
	if err != nil {
		return taskView{}, err
	}
	return v.view(ctx, id)
}

// idIn takes an id in any case, or the address of its page.
func idIn(typed string) string {
	address, _, _ := strings.Cut(strings.TrimSpace(typed), "?")
	return strings.ToUpper(path.Base(address))
}
