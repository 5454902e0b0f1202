package mailbox

import (
	"context"
	"errors"
	"strings"
	"time"

	"tenure/ent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/phrase"
	"tenure/server/org/login"
	"tenure/server/wire/imap"
	"tenure/server/wire/operation"
	"tenure/server/work/mail"
)

const (
	exchangeTime = 30 * time.Second
	// Someone waits for a test or a preview.
	lookTime = 45 * time.Second
)

// problem is why a mailbox cannot be read, with its remedy. A lasting one does not pass by itself.
type problem struct {
	text    phrase.Text
	lasting bool
}

func (p *problem) Error() string { return p.text.String() }

// problemOf is nil for an error that is not the mail server's.
func problemOf(err error) *problem {
	known, _ := errors.AsType[*problem](err)
	switch {
	case errors.Is(err, imap.ErrPrivate):
		return &problem{phrase.New("This server is in a private network. Only someone who manages connections can connect a mailbox there."), true}
	case errors.Is(err, imap.ErrUnauthorized):
		return refused(imap.Detail(err))
	case errors.Is(err, imap.ErrNoFolder):
		return &problem{phrase.New("The mail server does not let this account read the inbox. Check that IMAP is on, and that the account has access to the mailbox."), false}
	case errors.Is(err, imap.ErrUnreachable):
		return unreachable(imap.Detail(err))
	}
	return known
}

func refused(details string) *problem {
	return &problem{detailed(phrase.New("The mail server refused the sign-in. Check the user name and the password, or give consent again."), details), true}
}

func unreachable(details string) *problem {
	return &problem{detailed(phrase.New("The mail server could not be reached. Check its name, port and encryption."), details), false}
}

// detailed leaves out the remedy that details may end with, since the sentence has one.
func detailed(sentence phrase.Text, details string) phrase.Text {
	if details, _, _ = strings.Cut(details, ". Check "); details == "" {
		return sentence
	}
	return phrase.New("%s Details: %s", sentence, details)
}

// open signs in to a mailbox, with a token that is renewed if need be.
func (r Reader) open(ctx context.Context, row *ent.Mailbox) (session *imap.Session, err error) {
	result := r.Post.Vault.With(ctx, row.LoginID, func(current login.Login) operation.Result {
		session, err = imap.Open(ctx, imap.Server{
			Host: row.Host, Port: row.Port, Security: row.Security, PublicOnly: !row.MayBePrivate, Timeout: exchangeTime,
			Username: usernameOf(row), Password: current.Secret, AccessToken: current.Token.Access, Roots: r.Post.Providers[mail.SignIn(row.SignIn)].Roots,
		})
		return operation.Result{Unauthorized: errors.Is(err, imap.ErrUnauthorized)}
	})
	switch {
	case result.Problem == "":
		return session, err
	case result.Unauthorized:
		return nil, refused(result.Problem)
	}
	return nil, unreachable(result.Problem)
}

// look opens a mailbox for someone who waits, and hands over its folders.
func (r Reader) look(ctx context.Context, row *ent.Mailbox, at func(*imap.Session, []imap.Folder) error) error {
	ctx, cancel := context.WithTimeout(ctx, lookTime)
	defer cancel()
	session, err := r.open(ctx, row)
	if err != nil {
		return err
	}
	defer session.Close()
	folders, err := session.Folders()
	if err != nil {
		return err
	}
	if _, err := session.Examine(inbox); err != nil {
		return err
	}
	return at(session, folders)
}

// Trial is how a test of a mailbox went.
type Trial struct {
	Works bool
	Text  phrase.Text
	// Folders are those that would be read.
	Folders []string
}

// Test signs in to a mailbox and opens its inbox, and signs in to its outgoing server if it has one. One that
// was in trouble and can be read is read at once.
func (r Reader) Test(ctx context.Context, who *actor.Actor, id string) (*Trial, error) {
	row, err := getToManage(ctx, r.DB.Read(), who, id)
	if err != nil {
		return nil, err
	}
	trial := &Trial{Works: true, Text: phrase.New("Tenure can read this mailbox.")}
	err = r.look(ctx, row, func(_ *imap.Session, folders []imap.Folder) error {
		read := foldersOfView(folders)
		if row.OwnerID == nil {
			if read = foldersOfDesk(folders); len(read) == 1 {
				trial.Text = phrase.New("Tenure can read the inbox. It found no folder of sent mail, so it will not see replies from a mail program.")
			}
		}
		trial.Folders = db.Map(read, nameOf)
		return nil
	})
	if failure := problemOf(err); failure != nil {
		return &Trial{Text: failure.text}, nil
	}
	if err == nil && row.TroubleSince != nil {
		err = r.DB.Write(ctx, func(tx *db.Tx) error { return wake(ctx, tx, id) })
	}
	if err != nil || row.SMTPHost == "" {
		return trial, err
	}
	ctx, cancel := context.WithTimeout(ctx, exchangeTime)
	defer cancel()
	trial.Text = phrase.New("Tenure can read this mailbox, and sign in to its outgoing server.")
	if result := r.Post.TryServerOf(ctx, row); result.Outcome != operation.Done {
		trial.Works, trial.Text = false, phrase.New("Tenure can read this mailbox, but not send from it. %s", result.Problem)
	}
	return trial, nil
}

// nameOf spells a folder the same on every server.
func nameOf(folder imap.Folder) string { return strings.Join(folder.Path, "/") }
