package api_test

import (
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/lib/pq"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"tenure/app"
	"tenure/test/pagequery"
	. "tenure/test/scenario"
)

func TestAListCostsFewerStatementsThanItHasRows(t *testing.T) {
	t.Parallel()
	const rows = 100
	var statements atomic.Int64
	co := New(t, NoWorker, countingStatements(t, &statements))
	for i := range rows {
		co.Assign(co.Hire(fmt.Sprint("Member ", i), nil), "A task")
	}
	const brand = "brand { name teams { name } hold { code } budget { spent } hiringDefaults { tone } }"

	for field, selection := range map[string]string{
		"tasks":   "nodes { creator { name } assignee { name } watchers { name } attachments { name } card { reason cost canStop lastStep { tool } } " + brand + " }",
		"members": "nodes { account { name } supervisor { name } role { name } team { name } status budget { left } queueLength checklist { done } }",
		"work":    "nodes { member { status } task { title } requester { name } reason { text } cost canRequeue } " + aliases(rows, "totalCount"),
	} {
		requireFewerStatements(t, &statements, rows, field, func() gjson.Result {
			return list(co, co.Owner, field, "first: 100", selection).Get("nodes")
		})
	}
}

func TestNoListOfTheInterfaceReadsRowByRow(t *testing.T) {
	t.Parallel()
	const rows = 40
	var statements atomic.Int64
	co := New(t, countingStatements(t, &statements))
	save := func(mutation, inputType string, in Vars) string {
		return co.Owner.Do(`mutation($in: `+inputType+`!) { `+mutation+`(input: $in) { id } }`, Vars{"in": in}).Get("id").String()
	}
	channel := save("saveChannel", "ChannelInput", Vars{"brandId": co.BrandID, "name": "orders"})
	for i := range rows {
		name := fmt.Sprint("Member ", 100+i)
		co.Assign(co.Hire(name, Plays(TakeOn, Report("Done."))), "A task")
		save("createTicket", "TicketInput", Vars{"brandId": co.BrandID, "subject": name, "text": "Help", "address": fmt.Sprint(i, "@example.org")})
		save("sendMessage", "MessageInput", Vars{"channelId": channel, "body": "Hello"})
		save("saveArticle", "ArticleInput", Vars{"brandId": co.BrandID, "title": name, "body": "A fact."})
	}
	co.Settle()
	queries, err := pagequery.Read(os.DirFS("../../frontend/src"))
	require.NoError(t, err)

	for name, path := range map[string]string{
		"TaskList": "nodes", "TicketList": "nodes", "Decisions": "nodes", "Notifications": "nodes", "AuditLog": "nodes", "Members": "nodes",
		"Articles": "nodes", "ChannelMessages": "messages.nodes", "Directory": "@this", "TeamWeek": "@this",
	} {
		document, err := queries.Document(name)
		require.NoError(t, err)
		requireFewerStatements(t, &statements, rows, name, func() gjson.Result {
			return co.Owner.Do(document, Vars{"brandId": co.BrandID, "id": channel}).Get(path)
		})
	}
}

// requireFewerStatements takes the best of some tries: a busy machine splits batches, while a read per row shows in every one.
func requireFewerStatements(t *testing.T, statements *atomic.Int64, rows int64, name string, read func() gjson.Result) {
	t.Helper()
	fewest := rows
	for try := 0; try < 10 && fewest == rows; try++ {
		before := statements.Load()
		require.GreaterOrEqual(t, read().Get("#").Int(), rows, name)
		fewest = min(fewest, statements.Load()-before)
	}
	require.Positive(t, fewest, name)
	require.Less(t, fewest, rows, name)
}

// countingStatements puts a relay before the test's own PostgreSQL, which counts what is run.
func countingStatements(t *testing.T, statements *atomic.Int64) func(*app.Config) {
	return func(config *app.Config) {
		database, err := pq.NewConfig(config.DatabaseURL)
		require.NoError(t, err)
		folder, err := os.MkdirTemp("", "relay")
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, os.RemoveAll(folder)) })
		name := fmt.Sprint(".s.PGSQL.", database.Port)
		listener, err := net.Listen("unix", filepath.Join(folder, name))
		require.NoError(t, err)
		t.Cleanup(func() { _ = listener.Close() })
		config.DatabaseURL = fmt.Sprintf("host=%s port=%d user=%s dbname=%s sslmode=disable", folder, database.Port, database.User, database.Database)
		go func() {
			for from, err := listener.Accept(); err == nil; from, err = listener.Accept() {
				go relay(from, filepath.Join(database.Host, name), statements)
			}
		}()
	}
}

func relay(from net.Conn, path string, statements *atomic.Int64) {
	defer from.Close()
	to, err := net.Dial("unix", path)
	if err != nil {
		return
	}
	defer to.Close()
	go func() { _, _ = io.Copy(from, to) }()
	// A message is its kind, its length and the rest. The first one has no kind.
	sent := io.TeeReader(from, to)
	for header := make([]byte, 4); ; header = make([]byte, 5) {
		if _, err := io.ReadFull(sent, header); err != nil {
			return
		}
		if header[0] == 'E' || header[0] == 'Q' {
			statements.Add(1)
		}
		if _, err := io.CopyN(io.Discard, sent, int64(binary.BigEndian.Uint32(header[len(header)-4:]))-4); err != nil {
			return
		}
	}
}
