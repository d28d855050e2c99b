package e2e_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

func TestEveryMessageHasItsTranslation(t *testing.T) {
	placeholder := regexp.MustCompile(`\{(\d+)[|}]`)
	arguments := func(pattern string) []string {
		var used []string
		for _, match := range placeholder.FindAllStringSubmatch(pattern, -1) {
			used = append(used, match[1])
		}
		slices.Sort(used)
		return slices.Compact(used)
	}
	words := regexp.MustCompile(`\b[a-z]{3,}\b`)
	for _, template := range message.Catalogue() {
		english, chinese := template.Pattern(message.English), template.Pattern(message.Chinese)
		hasHan := strings.ContainsFunc(chinese, func(r rune) bool { return unicode.Is(unicode.Han, r) })
		if english == "" || chinese == "" || words.MatchString(english) && !hasHan {
			t.Errorf("%q has no Chinese wording: %q", english, chinese)
		}
		if !slices.Equal(arguments(english), arguments(chinese)) {
			t.Errorf("%q and %q use different arguments", english, chinese)
		}
	}
}
