package imap_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenure/server/wire/imap"
	"tenure/server/wire/letter"
	"tenure/test/imapserver"
)

var noon = time.Date(2027, 1, 5, 12, 0, 0, 0, time.UTC)

func account(box *imapserver.Server, security string) imap.Server {
	return imap.Server{Host: box.Host, Port: box.Port, Security: security, Username: "shop", Password: "pä ss\"", Roots: box.Roots}
}

func examine(t *testing.T, box *imapserver.Server) (*imap.Session, imap.State) {
	t.Helper()
	session, err := imap.Open(t.Context(), account(box, imap.StartTLS))
	require.NoError(t, err)
	t.Cleanup(func() {
		session.Close()
		require.Empty(t, box.Changes())
	})
	state, err := session.Examine("INBOX")
	require.NoError(t, err)
	return session, state
}

func mail(number int) []byte {
	return imapserver.Mail{From: "Kim <Kim@example.org>", Subject: "Käse", Text: "Hello", ID: fmt.Sprint(number, "@example.org")}.Raw()
}

func TestSigningIn(t *testing.T) {
	for _, security := range []string{imap.TLS, imap.StartTLS, imap.None} {
		box := imapserver.Start(t, imapserver.Options{
			Username: "shop", Password: "pä ss\"", Security: security, OnlyLogin: security == imap.None,
			ValidToken: func(token string) bool { return token == "fresh" },
		})
		try := func(change func(*imap.Server)) error {
			server := account(box, security)
			change(&server)
			session, err := imap.Open(t.Context(), server)
			if err == nil {
				defer session.Close()
				_, err = session.Examine("INBOX")
			}
			return err
		}
		require.NoError(t, try(func(*imap.Server) {}))
		require.NoError(t, try(func(s *imap.Server) { s.Password, s.AccessToken = "wrong", "fresh" }))
		require.ErrorIs(t, try(func(s *imap.Server) { s.Password = "wrong" }), imap.ErrUnauthorized)
		require.ErrorIs(t, try(func(s *imap.Server) { s.AccessToken = "stale" }), imap.ErrUnauthorized)
		require.ErrorContains(t, try(func(s *imap.Server) { s.Security = "" }), "must be TLS")
		switch security {
		case imap.None:
			require.ErrorContains(t, try(func(s *imap.Server) { s.Security = imap.StartTLS }), "does not offer STARTTLS")
			require.ErrorIs(t, try(func(s *imap.Server) { s.Security = imap.TLS }), imap.ErrUnreachable)
		case imap.StartTLS:
			require.ErrorContains(t, try(func(s *imap.Server) { s.Security = imap.None }), "may need STARTTLS")
			require.ErrorContains(t, try(func(s *imap.Server) { s.Roots = nil }), "certificate")
		}
		box.SetDown(true)
		require.ErrorIs(t, try(func(*imap.Server) {}), imap.ErrUnreachable)
	}
}

func TestFoldersAreKnownByAttributeOrName(t *testing.T) {
	box := imapserver.Start(t)
	box.AddFolder("[Gmail]", `\Noselect`)
	box.AddFolder("[Gmail]/Tous", `\All`)
	box.AddFolder("Envoyés", `\Sent`)
	for _, name := range []string{"[Gmail]/Wichtig", "Wichtig", "INBOX/Entwürfe", "Gelöschte Elemente", "Spam", "R&D/Sent"} {
		box.AddFolder(name)
	}
	session, _ := examine(t, box)
	folders, err := session.Folders()
	require.NoError(t, err)
	uses := map[string]imap.Use{}
	for _, folder := range folders {
		uses[folder.Name] = folder.Use
		_, err := session.Examine(folder.Name)
		require.NoError(t, err)
	}
	require.Equal(t, map[string]imap.Use{
		"INBOX": imap.Inbox, "[Gmail]/Tous": imap.All, "[Gmail]/Wichtig": imap.All, "Envoyés": imap.Sent, "Wichtig": "",
		"INBOX/Entwürfe": imap.Drafts, "Gelöschte Elemente": imap.Trash, "Spam": imap.Junk, "R&D/Sent": "",
	}, uses)
	require.Equal(t, []string{"INBOX", "Entwürfe"}, folders[1].Path)

	_, err = session.Examine("None\r\nA DELETE Spam")
	require.ErrorIs(t, err, imap.ErrNoFolder)
	_, err = session.From(1, 1)
	require.ErrorIs(t, err, imap.ErrNoFolder)

	for number := range imap.MaxFolders {
		box.AddFolder(fmt.Sprint("A", number))
	}
	folders, err = session.Folders()
	require.NoError(t, err)
	require.Len(t, folders, imap.MaxFolders)
	require.Equal(t, imap.Inbox, folders[0].Use)
}

func TestFromWalksAFolderWithGaps(t *testing.T) {
	box := imapserver.Start(t)
	session, state := examine(t, box)
	require.Equal(t, imap.State{Validity: 1, NextUID: 1}, state)
	from := func(uid uint32, limit int) (uids []uint32) {
		heads, err := session.From(uid, limit)
		require.NoError(t, err)
		for _, head := range heads {
			uids = append(uids, head.UID)
		}
		return uids
	}
	require.Empty(t, from(1, 10))

	var all []uint32
	for number, gap := range []uint32{0, 0, 5, 0, 0, 3_000_000_000, 0, 1} {
		box.SkipUIDs("INBOX", gap)
		all = append(all, box.Deliver("INBOX", mail(number), noon))
	}
	for first, uid := range all {
		require.Equal(t, all[first:min(first+3, len(all))], from(uid, 3))
	}
	require.Equal(t, all[5:7], from(all[4]+1, 2))
	require.Empty(t, from(all[7]+1, 10))
	require.Empty(t, from(1, 0))
	box.Move("INBOX", all[7], "Done")
	require.Equal(t, all[:7], from(0, 100))

	heads, err := session.Heads([]uint32{all[7], 1, 0, 1})
	require.NoError(t, err)
	require.Len(t, heads, 1)
	heads[0].Received = heads[0].Received.UTC()
	require.Equal(t, imap.Head{UID: 1, Size: int64(len(mail(0))), Received: noon, ID: "0@example.org", From: "Kim@example.org", Subject: "Käse"}, heads[0])
	require.Zero(t, box.Fetched())

	box.Renumber("INBOX")
	_, err = session.From(1, 1)
	require.ErrorIs(t, err, imap.ErrUnreachable)
	_, renumbered := examine(t, box)
	require.NotEqual(t, state.Validity, renumbered.Validity)
	require.Equal(t, 7, renumbered.Count)
}

func TestNextUIDIsFoundIfTheServerOmitsIt(t *testing.T) {
	box := imapserver.Start(t, imapserver.Options{NoNextUID: true})
	_, state := examine(t, box)
	require.EqualValues(t, 1, state.NextUID)
	box.SkipUIDs("INBOX", 40)
	box.Deliver("INBOX", mail(1), noon)
	_, state = examine(t, box)
	require.EqualValues(t, 42, state.NextUID)
}

func TestSinceIsExactInEveryZone(t *testing.T) {
	box := imapserver.Start(t)
	var arrivals []time.Time
	for _, hours := range []int{-12, 14} {
		for step := -8; step <= 8; step++ {
			arrivals = append(arrivals, noon.Add(time.Duration(step)*11*time.Hour).In(time.FixedZone("", hours*3600)))
			box.Deliver("INBOX", mail(step), arrivals[len(arrivals)-1])
		}
	}
	session, _ := examine(t, box)
	for _, since := range append([]time.Time{{}, noon.Add(time.Second), noon.AddDate(1, 0, 0)}, arrivals...) {
		var want []uint32
		for place, arrival := range arrivals {
			if !arrival.Before(since) {
				want = append(want, uint32(place+1))
			}
		}
		uids, err := session.Since(since)
		require.NoError(t, err)
		require.Equal(t, want, uids, since)
	}
}

func TestFetching(t *testing.T) {
	box := imapserver.Start(t)
	small, deleted := box.Deliver("INBOX", mail(1), noon), box.Deliver("INBOX", mail(2), noon)
	large := box.Deliver("INBOX", append(mail(3), bytes.Repeat([]byte("("), letter.MaxBytes)...), noon)
	session, _ := examine(t, box)
	box.Delete("INBOX", deleted)

	_, err := session.Fetch(large)
	require.ErrorIs(t, err, letter.ErrTooLarge)
	header, err := session.FetchHeader(large)
	require.NoError(t, err)
	require.Equal(t, mail(3), append(header, "Hello\r\n"...))
	_, err = session.Fetch(deleted)
	require.ErrorIs(t, err, imap.ErrGone)
	_, err = session.FetchHeader(deleted)
	require.ErrorIs(t, err, imap.ErrGone)
	raw, err := session.Fetch(small)
	require.NoError(t, err)
	require.Equal(t, mail(1), raw)
	require.Equal(t, 1, box.Fetched())

	box.DropConnections()
	_, err = session.Fetch(small)
	require.ErrorIs(t, err, imap.ErrUnreachable)
}
