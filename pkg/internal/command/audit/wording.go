package audit

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

const longestQuote = 140

var (
	factTerm       = message.New("\"{0}\" is used {1} times, and is in the description", "“{0}”出现 {1} 次，描述中也有")
	factBodyTerm   = message.New("\"{0}\" is used {1} times, but is not in the description", "“{0}”出现 {1} 次，但描述中没有")
	factFiller     = message.Fixed("Advice that any agent follows anyway", "任何智能体本就会遵循的建议")
	factRepeated   = message.New("Said before, on line {0}", "第 {0} 行已经说过")
	factShouts     = message.New("{0} words in capitals, such as MUST and NEVER, compete for attention.", "有 {0} 个全大写的词（如 MUST、NEVER）在争夺注意力。")
	factVendor     = message.Fixed("Names one host or its tools", "提到了特定宿主或其工具")
	factHostKeys   = message.New("The front matter has keys outside the specification: {0}.", "front matter 含有规范之外的键：{0}。")
	factMetric     = message.Fixed("Names a metric", "提到了某个指标")
	factFailure    = message.Fixed("Says what to do on a failure", "说明了失败时该怎么做")
	fillerPhrases  = []string{"be careful", "be thorough", "be helpful", "best practices.", "high-quality", "high quality", "as appropriate", "as needed.", "you are an expert", "think step by step", "it is important to", "it's important to", "please note", "keep in mind", "请注意", "尽量"}
	vendorWords    = []string{"claude code", "claude.ai", ".claude/", "claude_", "claude.md", "askuserquestion", "todowrite", "task tool", "mcp__", "codex", "copilot", "cursor rules", ".cursor/", "gemini cli", "chatgpt", "{basedir}"}
	metricWords    = []string{" score", " metric", " ratio ", " percentage", " threshold", "得分", "评分", "指标", "阈值"}
	failureWords   = []string{"if it fails", "if this fails", "on failure", "on error", "if missing", "is missing", "not found", "fall back", "fallback", "如果失败", "失败时", "回退"}
	portableKeys   = []string{"name", "description", "license", "compatibility", "metadata", "allowed-tools"}
	shouted        = []string{"MUST", "NEVER", "ALWAYS", "CRITICAL", "IMPORTANT", "MANDATORY", "REQUIRED"}
	dataExtensions = []string{".json", ".jsonl", ".csv", ".tsv", ".yaml", ".yml", ".txt", ".xml", ".html", ".pdf", ".xlsx", ".docx", ".pptx", ".png", ".parquet"}
)

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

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

// linesWith quotes the prose that holds any of some lower-case phrases, from a little before the phrase.
func (s *subject) linesWith(phrases []string, text message.Text) []Fact {
	const lead, most = 50, 100
	var facts []Fact
	s.prose(func(line source.Span, content string) {
		lower := strings.ToLower(content)
		i := slices.IndexFunc(phrases, func(phrase string) bool { return strings.Contains(lower, phrase) })
		if i < 0 || len(facts) >= most {
			return
		}
		if at := strings.Index(lower, phrases[i]); at > lead && len(lower) == len(content) && len(content) > longestQuote {
			line.Start += strings.LastIndexByte(content[:at-lead], ' ') + 1
		}
		facts = append(facts, s.at(line, text))
	})
	return some(facts)
}

// leadingWords lists the terms that the prose leans on most.
func (s *subject) leadingWords() []Fact {
	const shortest, fewest, most = 4, 4, 5
	uses, written := map[string]int{}, map[string]string{}
	s.prose(func(_ source.Span, text string) {
		for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.Is(unicode.Latin, r) }) {
			for _, stem := range words.Stems(word) {
				if uses[stem]++; len(word) >= shortest && len(stem) >= shortest && (written[stem] == "" || len(word) < len(written[stem])) {
					written[stem] = word
				}
			}
		}
	})
	stems := slices.SortedFunc(maps.Keys(written), func(a, b string) int { return cmp.Or(cmp.Compare(uses[b], uses[a]), cmp.Compare(a, b)) })
	described := words.Stems(s.Description())
	var facts []Fact
	for _, stem := range stems[:min(len(stems), most)] {
		text := factBodyTerm
		if slices.Contains(described, stem) {
			text = factTerm
		}
		if uses[stem] >= fewest {
			facts = append(facts, Fact{Text: text.Of(message.Raw(written[stem]), message.Int(uses[stem]))})
		}
	}
	return facts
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
	facts := append(s.linesWith(fillerPhrases, factFiller), some(repeats)...)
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
	facts := s.linesWith(vendorWords, factVendor)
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
