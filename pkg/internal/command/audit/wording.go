package audit

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/auditwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

const longestQuote = 140

var (
	factFiller     = message.Fixed("Advice that any agent follows anyway", "任何智能体本就会遵循的建议")
	factRepeated   = message.New("Said before, on line {0}", "第 {0} 行已经说过")
	factShouts     = message.New("{0} words in capitals, such as MUST and NEVER, compete for attention.", "有 {0} 个全大写的词（如 MUST、NEVER）在争夺注意力。")
	factVendor     = message.Fixed("Names one host or its tools", "提到了特定宿主或其工具")
	factHostKeys   = message.New("The front matter has keys outside the specification: {0}.", "front matter 含有规范之外的键：{0}。")
	factMetric     = message.Fixed("Names a metric", "提到了某个指标")
	portableKeys   = []string{"name", "description", "license", "compatibility", "metadata", "allowed-tools"}
	shouted        = []string{"MUST", "NEVER", "ALWAYS", "CRITICAL", "IMPORTANT", "MANDATORY", "REQUIRED"}
	dataExtensions = []string{".json", ".jsonl", ".csv", ".tsv", ".yaml", ".yml", ".txt", ".xml", ".html", ".pdf", ".xlsx", ".docx", ".pptx", ".png", ".parquet"}
)

func factAt(file *source.File, span source.Span, text message.Text) Fact {
	return Fact{Text: text, Path: file.Path, Line: file.Position(span.Start).Line, Quote: source.Clip(finding.Quote(file, span), longestQuote)}
}

// prose calls visit for each line of the body's paragraphs and tables.
func (s *subject) prose(visit func(line source.Span, text string)) {
	for i := range s.doc.Blocks {
		if b := &s.doc.Blocks[i]; b.Kind == markdown.Paragraph || b.Kind == markdown.TableRow && !b.Header {
			for _, line := range b.Lines {
				visit(line, s.File.Slice(line))
			}
		}
	}
}

// sentencesWith quotes the sentences of the body that hold a wording.
func (s *subject) sentencesWith(list *phrase.List, text message.Text) []Fact {
	var facts []Fact
	for block := range s.doc.Blocks {
		if b := &s.doc.Blocks[block]; b.Kind != markdown.Paragraph && (b.Kind != markdown.TableRow || b.Header) {
			continue
		}
		for _, sentence := range s.Entry.Prose().Sentences(block) {
			if list.In(sentence.Words()) {
				facts = append(facts, s.at(sentence.Span, text))
			}
		}
	}
	return some(facts)
}

func (s *subject) pruning() []Fact {
	const shortest, manyShouts = 50, 8
	var repeats []Fact
	seen, shouts := map[string]source.Span{}, 0
	s.prose(func(line source.Span, text string) {
		for _, word := range shouted {
			shouts += strings.Count(text, word)
		}
		if first, said := seen[text]; said && len(repeats) < 100 {
			repeats = append(repeats, s.at(line, factRepeated.Of(message.Int(s.line(first.Start)))))
		} else if len(text) >= shortest {
			seen[text] = line
		}
	})
	facts := append(s.sentencesWith(auditwords.Filler, factFiller), some(repeats)...)
	if shouts >= manyShouts {
		facts = append(facts, Fact{Text: factShouts.Of(message.Int(shouts))})
	}
	return facts
}

func (s *subject) vendorDetails() []Fact {
	var keys []string
	if s.Front.Fields != nil {
		for _, pair := range s.Front.Fields.Pairs {
			if !slices.Contains(portableKeys, pair.Key.Value) {
				keys = append(keys, pair.Key.Value)
			}
		}
	}
	facts := s.sentencesWith(auditwords.Vendor, factVendor)
	if len(keys) > 0 {
		facts = append(facts, Fact{Text: factHostKeys.Of(message.Names(keys))})
	}
	return facts
}

// dataFileNames returns the names of the data files in a text, once each.
func dataFileNames(text string) []string {
	var names []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-", r)
	}) {
		if word = strings.Trim(word, "."); slices.Contains(dataExtensions, path.Ext(word)) {
			names = append(names, word)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
