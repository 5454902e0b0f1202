package phrase

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tenure/server/base/lang"
)

func expectNone(t *testing.T, problem string, cases []string) {
	t.Helper()
	if len(cases) > 0 {
		t.Errorf("%s:\n%s", problem, strings.Join(slices.Sorted(slices.Values(cases)), "\n"))
	}
}

func TestTheCatalogueHoldsExactlyTheSentencesOfTheSources(t *testing.T) {
	t.Parallel()
	found := surveyModule(t)

	var missing, unused []string
	for sentence, place := range found.sentences {
		if strings.TrimSpace(german[sentence]) == "" {
			missing = append(missing, fmt.Sprintf("%q (%s)", sentence, place))
		}
	}
	for sentence := range german {
		if _, used := found.sentences[sentence]; !used {
			unused = append(unused, strconv.Quote(sentence))
		}
	}

	expectNone(t, "Write the sentence as one string literal in the call", found.unreadable)
	expectNone(t, "Add these to german.json", missing)
	expectNone(t, "Remove these from german.json, as no code uses them", unused)
}

var verbPattern = regexp.MustCompile(`%([-+# 0-9.]*)(?:\[(\d+)\])?(.?)`)

// verbsOf lists each verb with the number of its argument, so that German may reorder them with %[2]s.
func verbsOf(format string) []string {
	var verbs []string
	argument := 0
	for _, match := range verbPattern.FindAllStringSubmatch(format, -1) {
		flags, index, verb := match[1], match[2], match[3]
		if verb == "%" {
			continue
		}
		argument++
		if named, err := strconv.Atoi(index); err == nil {
			argument = named
		}
		verbs = append(verbs, fmt.Sprintf("%%%s[%d]%s", flags, argument, verb))
	}
	slices.Sort(verbs)
	return slices.Compact(verbs)
}

func TestGermanTakesTheSameArguments(t *testing.T) {
	t.Parallel()
	require.Equal(t, verbsOf("%s has %d, or 80%%"), verbsOf("80 %%, also %[2]d, hat %[1]s"))
	require.NotEqual(t, verbsOf("%s has %d"), verbsOf("%d hat %s"))
	require.NotEqual(t, verbsOf("80%% used"), verbsOf("80 % verbraucht"))

	var differing []string
	for english, translated := range german {
		if want, got := verbsOf(english), verbsOf(translated); !slices.Equal(want, got) {
			differing = append(differing, fmt.Sprintf("%q has %v, its German %v", english, want, got))
		}
	}
	expectNone(t, "Give the German the verbs of the English", differing)
}

// Decoding would let the later of two equal keys win without a word.
func TestTheCatalogueHasOneSentenceALineInOrder(t *testing.T) {
	t.Parallel()
	lines := strings.Split(strings.TrimSpace(string(germanJSON)), "\n")

	var misplaced []string
	previous := ""
	for _, line := range lines[1 : len(lines)-1] {
		var pair map[string]string
		require.NoError(t, json.Unmarshal([]byte("{"+strings.TrimSuffix(line, ",")+"}"), &pair), line)
		require.Len(t, pair, 1, line)
		for sentence := range pair {
			if sentence <= previous {
				misplaced = append(misplaced, fmt.Sprintf("%q follows %q", sentence, previous))
			}
			previous = sentence
		}
	}
	expectNone(t, "Keep german.json in byte order, with each sentence once", misplaced)
}

func TestASentenceInsideASentenceIsTranslatedButUsersTextIsNot(t *testing.T) {
	t.Parallel()
	text := New("%s lacks the right “%s”. Choose someone else, or change the role.", "Sales 100%d", New("Read the audit log"))

	require.Equal(t, "Sales 100%d lacks the right “Read the audit log”. Choose someone else, or change the role.", text.In(lang.English))
	require.Equal(t, "Sales 100%d fehlt das Recht „Protokoll lesen“. Wählen Sie jemand anderen, oder ändern Sie die Rolle.", text.In(lang.German))
	require.Equal(t, "Sales hat Sie erwähnt.", New("%s mentioned you.", "Sales").In(lang.German))
}
