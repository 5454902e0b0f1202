package faults_test

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"tenure/test/binary"
	"tenure/test/client"
)

// backups are asked for one at a time, or a request would get the one that is on its way.
type backups struct {
	sync.Mutex
	made []backupFile
}

type backupFile struct {
	path    string
	askedAt time.Time
}

// backup asks again after a failure, as the operator would.
func backup(e *errand) {
	all := &e.r.company.backups
	all.Lock()
	defer all.Unlock()
	for {
		askedAt, run := time.Now(), e.backUp()
		if run.Get("state").String() == "DONE" {
			all.made = append(all.made, backupFile{run.Get("file").String(), askedAt})
			return
		}
		if run.Get("reason").String() == "" || !e.r.pause(pollEvery) {
			e.r.abort(nothingStuck, "%s has failed: %s", e, run)
		}
	}
}

func (e *errand) backUp() (run gjson.Result) {
	id := e.owner.do(`mutation { backUpNow { id } }`, nil).Get("id").String()
	e.r.await(nothingStuck, func() string {
		run = e.owner.do(`{ backups { runs { id state file reason } } }`, nil).Get(`runs.#(id=="` + id + `")`)
		if state := run.Get("state").String(); state != "DONE" && state != "FAILED" {
			return fmt.Sprintf("%s has not ended: %s", e, run)
		}
		return ""
	})
	e.r.log.saw("backups that ended as " + run.Get("state").String())
	return run
}

// auditBackups restores each backup into a new database, and reads that through a server of its own.
func (r *run) auditBackups() {
	for i, file := range r.company.backups.made {
		name := fmt.Sprint("restored", i)
		env := maps.Clone(r.cluster.env)
		env["TENURE_DATABASE_URL"], env["TENURE_DATA_DIR"] = r.cluster.postgres.DatabaseURLFor(name), filepath.Join(env["TENURE_DATA_DIR"], name)
		server, url, err := r.restore(file.path, name, env)
		if err != nil {
			r.abort(nothingLost, "%s does not restore: %v", file.path, err)
		}
		owner := person{r: r, browser: client.New(""), server: func() string { return url }}
		owner.do(`mutation($e: String!, $p: String!) { signIn(email: $e, password: $p) { id } }`, client.Vars{"e": binary.Email, "p": binary.Password})
		tasks, steps := owner.records()
		for _, e := range r.errands.all {
			if !e.isOffRecord {
				e.auditRestored(tasks[e.tag], steps, e.isEnded() && !e.wasCutOff && e.endedAt.Before(file.askedAt))
			}
		}
		r.lookForErased("a restored backup", env["TENURE_DATABASE_URL"])
		server.Kill()
	}
}

func (r *run) restore(path, name string, env binary.Env) (server *binary.Process, url string, err error) {
	postgres, err := sql.Open("postgres", r.cluster.env["TENURE_DATABASE_URL"])
	if err != nil {
		return nil, "", err
	}
	_, err = postgres.ExecContext(r.ctx, "CREATE DATABASE "+name)
	if err := errors.Join(err, postgres.Close(), os.Mkdir(env["TENURE_DATA_DIR"], 0o700)); err != nil {
		return nil, "", err
	}
	restoring, err := r.cluster.start(env, "restore", path)
	if err == nil {
		err = restoring.Wait()
	}
	if err == nil {
		server, err = r.cluster.start(env, "serve", "--no-worker")
	}
	if err == nil {
		url, err = server.URL()
	}
	return server, url, err
}

// auditRestored holds that a backup is of one instant: the steps have no gap, and each comment goes with its step.
// An errand that had ended before it is there whole.
func (e *errand) auditRestored(tasks []gjson.Result, steps map[string][]gjson.Result, isWhole bool) {
	within := func(what string, got, least, most int) {
		e.expect(what+" in a restored backup", got, min(max(got, least), most))
	}
	// A call that is still open may or may not have made its comment.
	least, most := map[string]int{}, map[string]int{}
	for i, scripted := range e.script {
		stored, needed := steps[e.mark(i)], 0
		if isWhole || len(steps[e.mark(i+1)]) > 0 {
			needed = len(scripted.calls)
		}
		within(fmt.Sprintf("calls of step %d", i+1), len(stored), needed, len(scripted.calls))
		for _, step := range stored {
			if kind := commentKinds[step.Get("tool").String()]; step.Get("open").Bool() {
				most[kind]++
			} else if !step.Get("failed").Bool() {
				least[kind]++
				most[kind]++
			}
		}
	}
	if e.taskID != "" && (isWhole || len(steps[e.mark(0)]) > 0) {
		within("tasks", len(tasks), 1, 1)
	}
	for _, task := range tasks {
		for _, kind := range commentKinds {
			within("comments of the kind "+kind, len(commentsOf(task, kind)), least[kind], most[kind])
		}
	}
}
