package lesson

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const brief = "Be brief."

var replies = map[string]reply{
	"RULE: Be brief.\nFOR: mails\nCUSTOMER: yes\nSAME AS: 2\nCONTRADICTS: 13":              {brief, "mails", true, 2, 13, ""},
	"**Rule:** Be brief.\r\n- **For**: mails\r\n* Customer: Yes (Kim)\r\nSame_as: rule #2": {brief, "mails", true, 2, 0, ""},
	"1. RULE: Be brief.\n2. FOR: mails":                                                    {Rule: brief, For: "mails"},
	"RULE: Be brief. FOR: mails, CUSTOMER: no | CONTRADICTS: 1":                            {Rule: brief, For: "mails", Contradicts: 1},
	`{"rule": "Be brief.", "for": "mails", "customer": true, "same_as": null}`:             {Rule: brief, For: "mails", Customer: true},
	"```json\n{\n  \"rule\": \"Be brief.\",\n  \"contradicts\": 4\n}\n```":                 {Rule: brief, Contradicts: 4},
	"Here you are:\n\nRULE:\n\nBe brief.\nFOR:\nCUSTOMER: no\nI hope that helps.":          {Rule: brief},
	"<think>RULE: Be long.</think>\nRegel: „Be brief.“\nCUSTOMER: Ja.":                     {Rule: brief, Customer: true},
	"RULE: Be brief.\nFOR: none\nCUSTOMER: N/A\nSAME AS: not 1\nCONTRADICTS: -":            {Rule: brief},
	"RULE: Be brief.\nRULE: Be long.":                                                      {Rule: brief},
	"RULE: NONE\nSAME AS: 3":                                                               {SameAs: 3},
	`RULE: Sign with "Yours"`:                                                              {Rule: `Sign with "Yours"`},
	"RULE: None of the prices includes tax.":                                               {Rule: "None of the prices includes tax."},
	"RULE: Say what it is for: price or date.":                                             {Rule: "Say what it is for: price or date."},
	brief: {Rule: brief},

	"RULE: Be brief.\nCUES: A mail | Ein Brief |\nCUSTOMER: no":               {Rule: brief, Cues: "A mail\nEin Brief"},
	"RULE: Be brief. CUES: \"A mail\" | \"Ein Brief\"":                        {Rule: brief, Cues: "A mail\nEin Brief"},
	"RULE: Be brief.\n**Cues:**\n- A mail\n2. Ein Brief\nThat is all.\n- Bye": {Rule: brief, Cues: "A mail\nEin Brief"},
	`{"rule": "Be brief.", "cues": ["A mail", "Ein Brief"], "same_as": 1}`:    {Rule: brief, Cues: "A mail\nEin Brief", SameAs: 1},
	"RULE: Be brief.\nCUES: none":                                             {Rule: brief},

	"":                                  {},
	"**None.**":                         {},
	"NONE\nRULE: Be brief.":             {},
	"Answer: NONE":                      {},
	"There is nothing to learn here.":   {},
	"Daraus ist nichts zu lernen.":      {},
	"I'm sorry, I can't help.":          {},
	"Which task do you mean?":           {},
	"It went well.\nWell done.":         {},
	"RULE: the rule\nSAME AS: 99999999": {},
}

func TestRepliesAreReadAsModelsWriteThem(t *testing.T) {
	for text, want := range replies {
		assert.Equal(t, want, readReply(text), text)
	}
}

func FuzzReadReply(f *testing.F) {
	for text := range replies {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		read := readReply(text)
		for _, value := range append(strings.Split(read.Cues, "\n"), read.Rule, read.For) {
			require.True(t, utf8.ValidString(value))
			require.NotRegexp(t, `\pC`, strings.Map(func(r rune) rune { return min(r, '~') }, value), "one storable line")
			require.Equal(t, strings.TrimSpace(value), value)
		}
		for _, number := range []int{read.SameAs, read.Contradicts} {
			require.True(t, number >= 0 && number < 1000)
		}
	})
}
