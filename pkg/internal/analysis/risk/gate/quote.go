package gate

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// The sentences that [Sentence] writes. Each ends in the operations that it quotes.
var (
	beforeCommands = message.New("Get the user's approval before the following step, which runs {0}.", "执行下面的步骤之前，先征得用户同意；该步骤会运行 {0}。")
	beforeOrders   = message.New("Get the user's approval before the following step, which says {0}.", "执行下面的步骤之前，先征得用户同意；该步骤要求 {0}。")
)

const (
	longestQuote = 100
	clipped      = " …"
)

// Sentence returns a gate that covers some operations of one step, and nothing else, when it stands just before it.
func Sentence(operations []Operation, lang message.Lang) string {
	var quotes []message.Text
	seen := map[string]bool{}
	for _, o := range operations {
		if quote := o.quote(); !seen[quote] {
			seen[quote], quotes = true, append(quotes, message.Raw("`"+quote+"`"))
		}
	}
	if operations[0].InWords {
		return beforeOrders.Of(message.List(quotes...)).In(lang)
	}
	return beforeCommands.Of(message.List(quotes...)).In(lang)
}

// text returns the operation on one line, without markup that a quotation of it could not hold.
func (o *Operation) text() string {
	const longest = 4 * longestQuote
	text := o.File.Slice(o.Span)
	text = strings.NewReplacer("\\\r\n", " ", "\\\n", " ", "\n>", " ", "`", "", "**", "").Replace(strings.ToValidUTF8(text[:min(len(text), longest)], ""))
	if text = source.OneLine(text); o.InWords {
		return strings.TrimRight(text, ".。:：")
	}
	return text
}

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$(\d|ARGUMENTS|\{?CLAUDE_)`) })

// quote returns the operation's text, cut short before a credential, and before a variable of a script that a host
// would replace if it stood in a page.
func (o *Operation) quote() string {
	inScript := o.Step.inBody() && o.Step.Page.Doc.File.Path != o.File.Path
	text, end := o.text(), 0
	hasSecret := secret.Mask(text) != text
	for end < len(text) {
		next := len(text)
		if space := strings.IndexByte(text[end+1:], ' '); space >= 0 {
			next = end + 1 + space
		}
		if next > longestQuote || hasSecret && secret.Mask(text[:next]) != text[:next] || inScript && placeholder().MatchString(text[end:next]) {
			if end == 0 {
				return o.Name
			}
			return text[:end] + clipped
		}
		end = next
	}
	return text
}

func (o *Operation) isQuoted(quote string) bool {
	start, isClipped := strings.CutSuffix(quote, clipped)
	return isClipped && strings.HasPrefix(o.text(), start) || quote == o.text() || quote == o.quote()
}

// IsWritten reports whether [Sentence] wrote a sentence, so that the operations in it are only quotations.
func IsWritten(s *prose.Sentence) bool { return quotesOf(s) != nil }

func quotesOf(s *prose.Sentence) (quotes []string) {
	if !strings.Contains(s.Text(), "following") && !strings.Contains(s.Text(), "下面") {
		return nil
	}
	text := strings.Join(strings.Fields(s.Text()), " ") // A formatter may have wrapped it.
	for _, template := range []*message.Template{beforeCommands, beforeOrders} {
		for _, lang := range []message.Lang{message.English, message.Chinese} {
			opening, _, _ := strings.Cut(template.Pattern(lang), "{0}")
			_, rest, _ := strings.Cut(text, opening)
			for i, part := range strings.Split(rest, "`") {
				if i%2 == 1 {
					quotes = append(quotes, part)
				}
			}
		}
	}
	return quotes
}

// quotedBy returns the written gate of each operation that has one. Such a gate holds for the first block of its
// section that has what it quotes.
func quotedBy(gates []*Gate, operations []*operation) map[*operation]*Gate {
	quoted := map[*operation]*Gate{}
	for _, g := range gates {
		for _, quote := range g.quotes {
			found := slices.DeleteFunc(slices.Clone(operations), func(o *operation) bool { return !g.standsBefore(o.Step) || !o.isQuoted(quote) })
			slices.SortStableFunc(found, func(a, b *operation) int { return a.Step.Block - b.Step.Block })
			for _, o := range found {
				if o.Step.start() == found[0].Step.start() || o.Step.Block == found[0].Step.Block {
					quoted[o] = g
				}
			}
		}
	}
	return quoted
}

// standsBefore reports whether a gate is earlier in a block's section, or is in the section that the block heads.
func (g *Gate) standsBefore(step Place) bool {
	return g.place.sharesPage(step) && g.place.section() == step.section() && (g.precedes(step) || step.block().Kind == markdown.Heading)
}
