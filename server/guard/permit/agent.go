package permit

import "slices"

// MaxUnconfirmed is how many changes a person's agent makes for one message before it asks.
const MaxUnconfirmed = 10

// AgentCase is a change that a person's agent wants to make, with what has gone before it.
type AgentCase struct {
	Type       Type
	Classified bool
	// Waived says that the agent acts without confirmation, and that its person has the right to that.
	Waived bool
	// SawOutside and SawPrivate hold for the whole conversation.
	SawOutside, SawPrivate bool
	Repeat, Restored       bool
	// Unconfirmed counts the changes made without asking for the same message.
	Unconfirmed int
	Cautions    []Ask
}

// Ruling lists why the change needs its person. With confirmation, that is always, and only warnings are added.
func (c AgentCase) Ruling() Ruling {
	var asks []Ask
	ask := func(reason Ask, applies bool) {
		if applies {
			asks = append(asks, reason)
		}
	}
	ask(Confirmation, !c.Waived)
	ask(Restored, c.Restored)
	ask(Unclassified, !c.Classified)
	ask(AfterOutsideContent, c.SawOutside)
	ask(AfterPrivateContent, c.SawPrivate)
	ask(DoneBefore, c.Repeat)
	ask(BeyondInternal, c.Waived && c.Classified && c.Type != Internal)
	ask(ManyChanges, c.Waived && c.Unconfirmed >= MaxUnconfirmed)
	return Ruling{Asks: slices.Concat(asks, c.Cautions)}
}
