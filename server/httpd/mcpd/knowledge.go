package mcpd

import (
	"context"

	"tenure/server/agent/tool"
	"tenure/server/work/knowledge"
)

const knowledgeHits = 8

type searchInput struct {
	Query string `json:"query" jsonschema:"Words or a question, in at most 500 characters."`
	Brand string `json:"brand,omitempty" jsonschema:"A brand's name or id. Needed only if you belong to several."`
}

type hitList struct {
	Hits   []hitView `json:"hits" jsonschema:"The best first."`
	Notice string    `json:"notice"`
}

type hitView struct {
	Title   string `json:"title"`
	Passage string `json:"passage"`
	URL     string `json:"url"`
}

func (v visit) searchKnowledge(ctx context.Context, in searchInput) (none hitList, err error) {
	conn := v.DB.Read()
	brands, err := v.brands(ctx, conn, in.Brand, func(id string) error { return knowledge.RequireReader(v.who, id) })
	if err != nil {
		return none, err
	}
	if len(brands) > 1 {
		return none, tool.Mistaken("Each brand has its own knowledge. Set brand to one of: %s.", brandNames(brands))
	}
	text, err := knowledge.CleanQuery(in.Query)
	if err != nil {
		return none, err
	}
	if err := v.Throttle.Use(ctx, knowledge.Searches, v.who.ID); err != nil {
		return none, err
	}
	hits, err := knowledge.Search(ctx, conn, v.Index, brands[0].ID, text, v.Index.Understand(ctx, brands[0], nil, text), knowledgeHits)
	list := hitList{Hits: []hitView{}, Notice: dataNotice}
	for _, hit := range hits {
		list.Hits = append(list.Hits, hitView{Title: hit.Article.Title, Passage: hit.Passage, URL: v.Origin + "/knowledge/" + hit.Article.ID})
	}
	return list, err
}
