package knowledge

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"tenure/ent"
	entarticle "tenure/ent/article"
	"tenure/server/base/actor"
	"tenure/server/base/db"
	"tenure/server/base/fault"
	"tenure/server/base/input"
	"tenure/server/base/phrase"
	"tenure/server/org/file"
)

const maxUploads = 50

// Imported is what became of one upload. It has an article or a problem.
type Imported struct {
	FileName string
	Article  *ent.Article
	Problem  *phrase.Text
}

// Import publishes the text of the actor's uploads. One that cannot be read does not hold up the others.
func Import(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID string, uploadIDs []string) (imported []*Imported, err error) {
	if err := who.Require(brandID, actor.KnowledgeManage); err != nil {
		return nil, err
	}
	if len(uploadIDs) > maxUploads {
		return nil, fault.Invalid("uploadIds", "Keep this to %d entries.", maxUploads)
	}
	if err := tx.Serialize(ctx, "import "+brandID); err != nil {
		return nil, err
	}
	uploads, err := file.LockUnused(ctx, tx, who, brandID, "uploadIds", uploadIDs...)
	if err != nil {
		return nil, err
	}
	for _, upload := range uploads {
		outcome := &Imported{FileName: upload.Name}
		twin := func(other *Imported) bool {
			return other.Article != nil && strings.EqualFold(other.FileName, upload.Name)
		}
		if slices.ContainsFunc(imported, twin) {
			outcome.Problem = new(phrase.New("Another of these files has the same name. Rename this one, and upload it again."))
		} else {
			outcome.Article, err = importOne(ctx, tx, who, upload)
		}
		if refusal := fault.From(err); refusal != nil {
			outcome.Problem, err = &refusal.Text, nil
		}
		if err != nil {
			return nil, err
		}
		imported = append(imported, outcome)
	}
	return imported, file.Remove(ctx, tx, uploadIDs...)
}

func importOne(ctx context.Context, tx *db.Tx, who *actor.Actor, upload *ent.File) (*ent.Article, error) {
	if problem := file.Unreadable(upload); problem != nil {
		return nil, fault.Conflict("%s", *problem)
	}
	content, err := file.Readable(ctx, tx.Conn, upload.ID)
	switch {
	case err != nil:
		return nil, err
	case upload.IsPicture:
		return nil, fault.Conflict("Knowledge is text, and this is a picture.")
	case content.Cut || utf8.RuneCountInString(content.Text) > articleLimit:
		return nil, fault.Conflict("This file has more text than an article can hold. Split it into parts of up to %d characters.", articleLimit)
	}
	former, err := db.OrNil(tx.Article.Query().Where(entarticle.BrandID(upload.BrandID), entarticle.FileNameEqualFold(upload.Name)).ForUpdate().First(ctx))
	if err != nil {
		return nil, err
	}
	title := cmp.Or(input.OneLine(strings.ReplaceAll(strings.TrimSuffix(upload.Name, path.Ext(upload.Name)), "_", " ")), upload.Name)
	next := input.Or(former, ent.Article{BrandID: upload.BrandID, Title: input.Clip(title, titleLimit), FileName: &upload.Name})
	next.Kind, next.Body, next.Published = entarticle.KindArticle, content.Text, true
	return write(ctx, tx, who, former, next)
}

// ImportPage publishes a page of a help centre, as the next version if it was imported before.
func ImportPage(ctx context.Context, tx *db.Tx, who *actor.Actor, brandID, address string, content Content) error {
	if err := who.Require(brandID, actor.KnowledgeManage); err != nil {
		return err
	}
	if strings.TrimSpace(content.Body) == "" {
		return fault.Conflict("This page has no text.")
	}
	former, err := db.OrNil(tx.Article.Query().Where(entarticle.BrandID(brandID), entarticle.FileName(address)).ForUpdate().First(ctx))
	if err != nil {
		return err
	}
	next := input.Or(former, ent.Article{BrandID: brandID, Kind: entarticle.KindArticle, FileName: &address, Published: true})
	next.Title, next.Body = input.Clip(input.OneLine(content.Title), titleLimit), strings.ReplaceAll(content.Body, "\n", "\n\n")
	_, err = write(ctx, tx, who, former, next)
	return err
}
