package view

import (
	"time"

	"tenure/ent"
	"tenure/ent/bridgepost"
	"tenure/ent/bridgethread"
	"tenure/server/work/bridge"
)

// ChatTrial is how the test of a chat's app went.
type ChatTrial struct {
	Works bool
	Text  string
}

// ChatSeat is one of a brand's chats, as one person has it.
type ChatSeat struct {
	Provider     bridge.Provider
	BrandID      string
	Organisation *string
	Link         *ent.BridgeLink
	Code         *string
}

// ChatThread is the place in a chat that a task came from.
type ChatThread struct {
	Provider     bridge.Provider
	Reach        bridgethread.Reach
	Room, Barred *string
	Replies      []*ChatReply
}

// ChatReply is a question or a report on its way into a thread.
type ChatReply struct {
	ID                 string
	State              bridgepost.State
	Reason, ApprovalID *string
	CanRetry           bool
	CreatedAt          time.Time
}

// ChatReplyPreview is what goes with the text of a reply that waits for approval.
type ChatReplyPreview struct {
	Place, Author string
	Outsiders     []string
}
