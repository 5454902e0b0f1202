package ban_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenure/server/guard/instruction/ban"
)

func TestMain(m *testing.M) {
	if flag.Set("rapid.seed", "1") != nil {
		os.Exit(1)
	}
	m.Run()
}

func TestWordsHaveOneSpelling(t *testing.T) {
	for want, spellings := range map[string][]string{
		"":             {"", " ?! ", "\u200b", "<b></b>", "\xff"},
		"gruesse":      {"Grüße", "GRÜẞE", "Gru\u0308sse", "GRUESSE", "Gr&uuml;&szlig;e"},
		"cafe":         {"Café", "ｃａｆｅ", "𝐜𝐚𝐟𝐞", "\u0441\u0430f\u0435", "C\u0391F\u0395", "ca\u00adf\u200de", "c&#97;fe", "Cafe™"},
		"cash notes":   {"cash&notes", " cash —\r\n notes! ", "cash<br/>notes", "ca<SPAN id=a>sh</span>&nbsp;no<!-- x -->tes", "c**as**h [no](a.html)tes"},
		"2.5 % of 9 €": {"2,5% of 9€", "2.5 ％ of 9 €."},
	} {
		for _, text := range spellings {
			assert.Equal(t, want, ban.Words(text), "%q", text)
		}
	}
}

func TestPhrasesMatchAsWholeWords(t *testing.T) {
	for _, c := range []struct {
		phrase    string
		in, notIn []string
	}{
		{"ass", []string{"Ass!", "a<b>s</b>s"}, []string{"class", "assets", "cl\u00adass", "as s"}},
		{"money-back guarantee", []string{
			"Money back\nguarantee!", "moneyback guarantee", "money_back_guarantee", "money\u200bback guarantee¹",
			`<img alt="money back guarantee">`, "<a money back guarantee>", "<td>money</td><td>back guarantee</td>",
		}, []string{"money back", "money back guarantees"}},
		{"Geld-zurück-Garantie", []string{"GELD ZURUECK GARANTIE", "Geldzurückgarantie", "geld zuruck garantie"}, nil},
		{"toe", []string{"TOE"}, []string{"to"}},
		{"100%", []string{"100 % safe", "100&#37;"}, []string{"100 days", "1100%", "0.100%"}},
		{"50 %", []string{"-50%"}, []string{"50 €", "5.0%"}},
		{"C++", []string{"in c++."}, []string{"plan C"}},
		{"save", []string{"sa\u03bde"}, nil},
		{"返金保証", []string{"全額返金保証です"}, []string{"返金の保証"}},
		{"ガス", []string{"都市ｶﾞｽ"}, []string{"カス"}},
		{"คืนเงิน", []string{"รับประกันคืนเงินทันที"}, nil},
		{"гарантия", []string{"ГАРАНТИЯ"}, nil},
		{"εγγύηση", []string{"ΕΓΓΥΗΣΗ"}, nil},
		{"?!", nil, []string{"", "?!", "what?!"}},
	} {
		for _, text := range slices.Concat(c.in, c.notIn) {
			_, found := ban.FirstPhrase([]string{c.phrase}, text)
			assert.Equal(t, slices.Contains(c.in, text), found, "%q in %q", c.phrase, text)
		}
	}
}

func TestFirstPhraseAgreesWithASimpleSearch(t *testing.T) {
	words := func(most int) *rapid.Generator[string] {
		return rapid.StringMatching(fmt.Sprintf(`(a|B|ab)( (a|B|ab)){0,%d}`, most))
	}
	rapid.Check(t, func(t *rapid.T) {
		phrases := rapid.SliceOfN(words(4), 0, 8).Draw(t, "phrases")
		texts := rapid.SliceOfN(words(20), 0, 3).Draw(t, "texts")
		want := ""
		for _, phrase := range slices.Backward(phrases) {
			if strings.Contains(" "+strings.Join(texts, " | ")+" ", " "+phrase+" ") {
				want = phrase
			}
		}
		got, found := ban.FirstPhrase(phrases, texts...)
		require.Equal(t, want, got)
		require.Equal(t, want != "", found)
	})
}

func TestManyPhrasesAgainstAMegabyte(t *testing.T) {
	phrases := make([]string, 10_000)
	for i := range phrases {
		phrases[i] = fmt.Sprint(strings.Repeat("a ", i%50), "Offer ", i, "!")
	}
	for _, filler := range []string{"a ", "<!--<b [x](ü-&a"} {
		text := strings.Repeat(filler, 1<<20/len(filler)) + " offer 9950"
		start := time.Now()
		got, _ := ban.FirstPhrase(phrases, text)
		require.Equal(t, "Offer 9950!", got)
		require.Less(t, time.Since(start), 20*time.Second, "a search for each phrase would take minutes")
	}
}

func FuzzFirstPhrase(f *testing.F) {
	for _, seed := range []string{"Grü<b>ß</b>e", "2,5%", "返金 ｶﾞｽ", "[a](b)&#x200b;"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		words := ban.Words(text)
		require.True(t, utf8.ValidString(words))
		require.Equal(t, strings.Join(strings.Fields(words), " "), words)
		_, found := ban.FirstPhrase([]string{text}, "Before. "+text+" . After")
		require.True(t, found || words == "")
	})
}
