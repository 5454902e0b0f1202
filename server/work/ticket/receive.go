package ticket

import (
	"context"
	"encoding/base64"
	"errors"
	"slices"
	"strings"
	"time"

	"tenure/ent"
	entfile "tenure/ent/file"
	entletter "tenure/ent/letter"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/org/file"
	"tenure/server/wire/document"
	"tenure/server/wire/letter"
)

const (
	maxEnclosed = 20
	// Files from mail leave room for those of people and members.
	maxEnclosedOfTask = 80
	maxLeftOut        = 50
	// longestReading is for all of one mail's attachments.
	longestReading = 45 * time.Second
)

// Arrival is one message from a support mailbox.
type Arrival struct {
	BrandID string
	Mail    *letter.Letter
	// Sent says that it lay in the folder of sent mail.
	Sent bool
	// Partial says that only its header could be read.
	Partial bool
	// At is when it reached the mailbox, if that is known.
	At time.Time
}

// Receipt is what became of a message that a gateway handed in.
type Receipt struct {
	Mail   *letter.Letter
	Letter *ent.Letter
}

// ReceiveRaw takes a message in base64, in either alphabet, with or without padding and line breaks.
func (d Desk) ReceiveRaw(ctx context.Context, who *actor.Actor, brandID, encoded string) (*Receipt, error) {
	const field = "rawBase64"
	if err := who.Require(brandID, actor.ConnectionsManage); err != nil {
		return nil, err
	}
	raw, err := base64.RawStdEncoding.DecodeString(strings.NewReplacer("-", "+", "_", "/", "=", "", " ", "", "\t", "").Replace(encoded))
	if err != nil {
		return nil, fault.Invalid(field, "This is not base64. Encode the whole message, with its headers.")
	}
	parsed, err := letter.Parse(raw)
	switch {
	case errors.Is(err, letter.ErrNotMail):
		return nil, fault.Invalid(field, "This is not a mail: it has no headers. Send the message's source, as in an .eml file.")
	case err != nil:
		return nil, fault.Invalid(field, "This mail is too large, or has too many parts, to be read.")
	}
	stored, err := d.Receive(ctx, Arrival{BrandID: brandID, Mail: parsed})
	return &Receipt{parsed, stored}, err
}

// Receive takes a message in, once however often it comes. It gives nil for sent mail that answers no ticket.
func (d Desk) Receive(ctx context.Context, arrival Arrival) (*ent.Letter, error) {
	conn, draft := d.DB.Read(), draftOf(arrival.BrandID, arrival.Mail)
	if arrival.Partial {
		draft.Problem = unreadable.String()
	}
	if known, err := stored(ctx, conn, draft); known != nil || err != nil {
		return known, err
	}
	if arrival.Sent {
		if answers, err := answeredBy(ctx, conn, arrival.Mail, draft); answers == nil {
			return nil, err
		}
	}
	enclosed, err := prepare(ctx, arrival.Mail, draft)
	if err != nil {
		return nil, err
	}
	return db.Write(ctx, d.DB, func(tx *db.Tx) (*ent.Letter, error) {
		in, err := lockDesk(ctx, tx, arrival.BrandID)
		if err != nil {
			return nil, err
		}
		if known, err := stored(ctx, tx.Conn, draft); known != nil || err != nil {
			return known, err
		}
		in.enclosed = enclosed
		if arrival.Sent {
			return in.takeSent(ctx, arrival.Mail, new(*draft))
		}
		row, err := in.take(ctx, arrival.Mail, new(*draft))
		if err != nil {
			return nil, err
		}
		return row, heedRestore(ctx, tx, row, arrival.At)
	})
}

func stored(ctx context.Context, conn db.Conn, draft *ent.Letter) (*ent.Letter, error) {
	return db.OrNil(conn.Letter.Query().Where(entletter.BrandID(draft.BrandID), entletter.Key(draft.Key)).Only(ctx))
}

// prepare reads the attachments, which can take seconds. A bounce's are only our own mail again.
func prepare(ctx context.Context, mail *letter.Letter, draft *ent.Letter) (enclosed []file.Prepared, err error) {
	if mail.Automatic == letter.Bounce {
		return nil, nil
	}
	bounded, cancel := context.WithTimeout(ctx, longestReading)
	defer cancel()
	for _, attached := range mail.Attachments {
		if len(enclosed) == maxEnclosed {
			leaveOut(draft, attached.Name)
			continue
		}
		switch prepared, err := file.Prepare(bounded, attached.Name, attached.Data); {
		case fault.From(err) != nil:
			leaveOut(draft, attached.Name)
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil: // People can still open it, and the mail behind it is not kept waiting.
			prepared.Problem = document.TooComplex
			fallthrough
		default:
			enclosed = append(enclosed, prepared)
		}
	}
	return enclosed, nil
}

func leaveOut(draft *ent.Letter, name string) {
	if len(draft.LeftOut) < maxLeftOut {
		draft.LeftOut = append(slices.Clip(draft.LeftOut), file.CleanName(name))
	}
}

// keep stores a letter with as many of its files as its task has room for. A signature's logo, which
// comes with every mail, is kept once.
func (in *intake) keep(ctx context.Context, draft *ent.Letter) (*ent.Letter, error) {
	present, err := in.tx.File.Query().Where(entfile.TaskID(input.Or(draft.TaskID, ""))).All(ctx)
	if err != nil {
		return nil, err
	}
	var kept []file.Prepared
	for _, prepared := range in.enclosed {
		known, err := file.Among(ctx, in.tx.Conn, present, prepared)
		switch {
		case err != nil:
			return nil, err
		case known:
		case in.flooded || len(present)+len(kept) >= maxEnclosedOfTask:
			leaveOut(draft, prepared.Name)
		default:
			kept = append(kept, prepared)
		}
	}
	row, err := store(ctx, in.tx, draft)
	if err != nil {
		return nil, err
	}
	for _, prepared := range kept {
		if err := file.Enclose(ctx, in.tx, row, in.keeperID, prepared, in.tx.Now.Add(heldLife)); err != nil {
			return nil, err
		}
	}
	return row, nil
}
