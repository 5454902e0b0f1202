package hiring

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"tenure/server/guard/preview/words"
	"tenure/server/org/jobprofile"
)

// Words that agree in this many letters count as one, which joins most English and German inflections.
const stemLength = 6

// fillers are how people begin a description, and say nothing about the job.
var fillers = words.NewSet("someone somebody person who that our the and for with from all can will should need want help helps every each them their " +
	"jemand jemanden der die das den dem des ein eine einen einem und fuer mit von uns unser unsere unseren unserem alle soll kann sich hilft auf bei")

func stems(text string) (found []string) {
	for _, word := range words.Of(text) {
		if letters := []rune(strings.TrimSuffix(word, "s")); len(letters) >= 2 && !fillers[word] {
			found = append(found, string(letters[:min(len(letters), stemLength)]))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

// weights says, for each stem, how much it speaks for each profile that uses it.
var weights = sync.OnceValue(func() map[string]map[*jobprofile.Profile]float64 {
	all := map[string]map[*jobprofile.Profile]float64{}
	for _, profile := range jobprofile.All() {
		for _, texts := range profile.Texts {
			for weight, text := range map[float64]string{
				4: texts.Title, 3: texts.Summary, 2: strings.Join(slices.Concat(texts.Responsibilities, texts.Skills), " "), 1: texts.JobDescription,
			} {
				for _, stem := range stems(text) {
					if all[stem] == nil {
						all[stem] = map[*jobprofile.Profile]float64{}
					}
					all[stem][profile] = max(all[stem][profile], weight)
				}
			}
		}
	}
	return all
})

// rank lists the profiles that share a word with a description, best first. A rare word counts most.
func rank(text string) []*jobprofile.Profile {
	scores := map[*jobprofile.Profile]float64{}
	for _, stem := range stems(text) {
		for profile, weight := range weights()[stem] {
			scores[profile] += weight * math.Log(float64(len(jobprofile.All()))/float64(len(weights()[stem])))
		}
	}
	ranked := slices.DeleteFunc(slices.Clone(jobprofile.All()), func(profile *jobprofile.Profile) bool { return scores[profile] == 0 })
	slices.SortStableFunc(ranked, func(a, b *jobprofile.Profile) int { return cmp.Compare(scores[b], scores[a]) })
	return ranked
}
