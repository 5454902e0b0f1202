// Package file stores uploads and what members write. A file is read once, when it arrives, so that
// its author hears at once if a member cannot use it.
package file

import (
	"context"
	"errors"
	"path"
	"strings"
	"time"

	"tenure/ent"
	entfile "tenure/ent/file"
	"tenure/ent/filecontent"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/wire/document"
)

// MaxSize is the largest file, in bytes.
const MaxSize = document.MaxSize

const (
	nameLimit   = 200
	endingLimit = 10
	unusedLife  = 24 * time.Hour
	maxUnused   = 200
)

// ErrTooLarge refuses a file above MaxSize.
var ErrTooLarge = fault.Invalid("file", "A file can have at most %d MB. Split it, or attach only the part that matters.", MaxSize>>20)

// Prepared is a file that has been read and waits to be stored.
type Prepared struct {
	Name    string
	Data    []byte
	Content document.Content
	Problem document.Problem
}

// Prepare reads a file. That can take seconds, so it belongs outside a transaction.
func Prepare(ctx context.Context, name string, data []byte) (Prepared, error) {
	switch {
	case len(data) > MaxSize:
		return Prepared{}, ErrTooLarge
	case len(data) == 0:
		return Prepared{}, fault.Invalid("file", "This file is empty.")
	}
	prepared := Prepared{Name: CleanName(name), Data: data}
	var err error
	if prepared.Content, err = document.Read(ctx, prepared.Name, data); errors.As(err, &prepared.Problem) {
		err = nil
	}
	return prepared, err
}

// CleanName drops the folders that some browsers send, and shortens a name but not its ending.
func CleanName(name string) string {
	name = input.OneLine(name[strings.LastIndexAny(name, `/\`)+1:])
	if name == "" {
		return "file"
	}
	ending := path.Ext(name)
	if len(ending) > endingLimit {
		ending = "" // It is the rest of a name that has a dot in it.
	}
	return input.Clip(strings.TrimSuffix(name, ending), nameLimit-len(ending)) + ending
}

// MayUpload refuses an actor who could use a file for nothing in the brand.
func MayUpload(who *actor.Actor, brandID string) error {
	if who.Holds(brandID, actor.TeamManage) || who.Holds(brandID, actor.KnowledgeManage) {
		return nil
	}
	return who.Require(brandID, actor.TasksEdit)
}

// Store keeps a file for its author alone. It is deleted unless it is put to use within a day.
func Store(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string, prepared Prepared) (*ent.File, error) {
	if err := MayUpload(who, brandID); err != nil {
		return nil, err
	}
	unused, err := tx.File.Query().Where(entfile.AuthorID(who.ID), entfile.ExpiresAtNotNil(), entfile.LetterIDIsNil()).Count(ctx)
	if err != nil {
		return nil, err
	}
	if unused >= maxUnused {
		return nil, fault.RateLimited("You have %d uploads that are not attached to anything. Use them, or wait a day until they are deleted.", maxUnused)
	}
	return insert(ctx, tx, tx.File.Create().SetBrandID(brandID).SetAuthorID(who.ID).SetExpiresAt(tx.Now.Add(unusedLife)), prepared)
}

func insert(ctx context.Context, tx *db.Tx, row *ent.FileCreate, prepared Prepared) (*ent.File, error) {
	stored, err := row.SetCreatedAt(tx.Now).
		SetName(prepared.Name).SetMediaType(prepared.Content.MediaType).SetSize(len(prepared.Data)).
		SetIsPicture(prepared.Content.JPEG != nil).SetProblem(string(prepared.Problem)).
		Save(ctx)
	if err != nil {
		return nil, err
	}
	return stored, tx.FileContent.Create().
		SetID(stored.ID).SetData(prepared.Data).
		SetText(prepared.Content.Text).SetCut(prepared.Content.Cut).SetPicture(prepared.Content.JPEG).
		Exec(ctx)
}

// Remove deletes files with their bytes.
func Remove(ctx context.Context, tx *db.Tx, ids ...string) error {
	if _, err := tx.FileContent.Delete().Where(filecontent.IDIn(ids...)).Exec(ctx); err != nil {
		return err
	}
	_, err := tx.File.Delete().Where(entfile.IDIn(ids...)).Exec(ctx)
	return err
}

// RemoveUnused deletes the uploads that were never put to use.
func RemoveUnused(ctx context.Context, tx *db.Tx) error {
	ids, err := tx.File.Query().Where(entfile.ExpiresAtLTE(tx.Now)).Limit(100).ForUpdate(db.SkipLocked).IDs(ctx)
	if err != nil || len(ids) == 0 {
		return err
	}
	return Remove(ctx, tx, ids...)
}

// Bytes reads a file as it was stored. The caller has checked who may see it.
func Bytes(ctx context.Context, conn db.Conn, id string) ([]byte, error) {
	content, err := db.Found(conn.FileContent.Query().Where(filecontent.ID(id)).Select(filecontent.FieldData).Only(ctx))
	if err != nil {
		return nil, err
	}
	return content.Data, nil
}

// Readable reads what a member can take in of a file. The caller has checked who may see it.
func Readable(ctx context.Context, conn db.Conn, id string) (*ent.FileContent, error) {
	return db.Found(conn.FileContent.Query().Where(filecontent.ID(id)).
		Select(filecontent.FieldText, filecontent.FieldCut, filecontent.FieldPicture).Only(ctx))
}

var problems = map[document.Problem]phrase.Text{
	document.Unsupported: phrase.New("AI team members cannot read this kind of file. They read text, CSV, PDF, xlsx, docx and pictures."),
	document.Encrypted:   phrase.New("This file is protected by a password. Attach a copy without one."),
	document.Damaged:     phrase.New("This file is damaged, or not what its name says. Save it again."),
	document.NoText:      phrase.New("This file holds no text. If it is a scan, attach its pages as pictures."),
	document.TooComplex:  phrase.New("This file is too large or too complex inside. Attach only the part that matters."),
}

// Unreadable says why a member cannot read a file, or is nil.
func Unreadable(file *ent.File) *phrase.Text {
	if text, found := problems[document.Problem(file.Problem)]; found {
		return &text
	}
	return nil
}
