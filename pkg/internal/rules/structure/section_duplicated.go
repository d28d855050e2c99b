package structure

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var optionMinWords = config.Option{
	Name: "min-words", Type: config.IntOption, Default: config.Value{Int: 75},
	Doc: message.Fixed("the fewest repeated words that are reported", "会被报告的最少重复词数"),
}

const (
	roundingAdvice = "Round flour and sugar to five grams, and round salt and yeast to one gram.\n"
	tenWordsConfig = "version: 1\nrules:\n  section-duplicated:\n    min-words: 10\n"
)

var sectionDuplicated = &rule.Rule{
	ID: "section-duplicated", Codes: []string{"ST-06"}, Family: rule.Structure, Severity: finding.Minor,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Folder, Options: []config.Option{optionMinWords},
	Summary: message.Fixed("A passage of SKILL.md is repeated in a reference file", "SKILL.md 的一段内容在参考文件中重复出现"),
	Why: message.Fixed("The agent pays for the text twice, and once one copy is edited it has to guess which is right.",
		"智能体要为这段文字付出两次成本；一旦其中一份被修改，它只能猜测哪份正确。"),
	Details: message.Fixed("It fires on a run of 75 or more words of prose or tables that stands in both, whatever the case and punctuation, and reports the longest run for each file. "+
		"Code blocks, templates, examples, readmes and copied pages are let through.",
		"当连续 75 个或更多词的正文或表格同时出现在两处时触发，不区分大小写和标点，每个文件报告最长的一段。代码块、模板、示例、自述文件和抄自别处的页面不会触发。"),
	Bad:   example(roundingAdvice+"See references/units.md.\n", "references/units.md", roundingAdvice, "/.triggerlint.yml", tenWordsConfig),
	Good:  example("Round flour and sugar as references/units.md says.\n", "references/units.md", roundingAdvice, "/.triggerlint.yml", tenWordsConfig),
	Check: checkDuplicates,
}

var (
	msgRepeated  = message.New("{0} words from here on are repeated in {1}", "从此处开始的 {0} 个词在 {1} 中重复出现")
	msgOtherCopy = message.Fixed("the other copy", "另一份")
	msgKeepOne   = message.New("Keep the passage in one file: here if every request needs it, otherwise in {0}.", "请只在一个文件中保留这段内容：如果每个请求都需要，就留在此处，否则留在 {0}。")
)

// word is the hash of a word, with its place.
type word struct {
	hash       uint32
	start, end int
}

// proseWords returns the words of a document outside its code blocks.
func proseWords(doc *markdown.Document, all []word) []word {
	for i := range doc.Blocks {
		if b := &doc.Blocks[i]; b.Kind != markdown.Code && b.Kind != markdown.Definition {
			all = appendWords(all, doc.File.Slice(b.Span), b.Span.Start)
		}
	}
	return all
}

// appendWords adds each run of text between spaces that has a letter, and each pair of ideographs.
func appendWords(all []word, text string, offset int) []word {
	last := -1
	for start, end := range words.Spans(text) {
		hash := uint32(0)
		for _, b := range []byte(text[start:end]) {
			hash = 31*hash + uint32(b|0x20)
		}
		switch {
		case start < last: // It overlaps the pair before.
			continue
		case last >= 0 && text[start] < 0x80 && !strings.ContainsAny(text[last:start], " \n|"):
			all[len(all)-1].hash, all[len(all)-1].end = 31*all[len(all)-1].hash+hash, offset+end
		default:
			all = append(all, word{hash, offset + start, offset + end})
		}
		last = end
	}
	return all
}

// repeat is a run of words that the body and another file share.
type repeat struct{ here, there, length int }

// gram is how many words are hashed together to find the start of a repeat.
const gram = 5

func gramHash(words []word) (hash uint64) {
	for _, w := range words[:gram] {
		hash = hash*0x9E3779B97F4A7C15 + uint64(w.hash)
	}
	return hash
}

// longestRepeat looks up the other file's words at intervals, so short that any run of the least length holds one.
func longestRepeat(body []word, starts map[uint64][]int, other []word, least int) (best repeat) {
	for at := 0; at+gram <= len(other); {
		next := at + max(least-gram, 1)
		for _, here := range starts[gramHash(other[at:])] {
			r := repeat{here, at, 0}
			for r.here > 0 && r.there > best.there+best.length-least && r.there > 0 && body[r.here-1].hash == other[r.there-1].hash {
				r.here, r.there = r.here-1, r.there-1
			}
			for r.here+r.length < len(body) && r.there+r.length < len(other) && body[r.here+r.length].hash == other[r.there+r.length].hash {
				r.length++
			}
			if r.length > best.length {
				best = r
			}
			next = max(next, r.there+r.length)
		}
		at = next
	}
	return best
}

func checkDuplicates(pass *rule.Pass) {
	const mostPlaces = 4 // Of one gram, so that a text of one repeated phrase stays cheap.
	s, least := pass.Skill, max(pass.Option(optionMinWords).Int, gram)
	if len(s.Guides()) == 1 {
		return
	}
	body, starts := proseWords(s.Markdown(), nil), map[uint64][]int{}
	for i := 0; i+gram <= len(body); i++ {
		if hash := gramHash(body[i:]); len(starts[hash]) < mostPlaces {
			starts[hash] = append(starts[hash], i)
		}
	}
	var other []word
	reported := map[int]bool{}
	for _, guide := range s.Guides()[1:] {
		if guide.IsHousekeeping() || guide.Target.Path == s.Entry.Target.Path || path.Base(guide.Path)[0] == '_' {
			continue
		}
		doc, _ := guide.Markdown() // An unparsed file has no words.
		other = proseWords(doc, other[:0])
		if r := longestRepeat(body, starts, other, least); r.length >= least && !reported[r.here] && !isCopied(s, guide) {
			reported[r.here] = true
			if isLicenceNotice(s.File.Slice(spanOf(body[r.here : r.here+r.length]))) {
				continue
			}
			f := finding.New(s.File, spanOf(body[r.here:r.here+r.length]), msgRepeated.Of(message.Int(r.length), message.Raw(guide.Name())))
			f.Key = guide.Name()
			f.Related = []finding.Related{{Location: finding.At(doc.File, spanOf(other[r.there:r.there+r.length])), Message: msgOtherCopy}}
			pass.Report(f.Advise(msgKeepOne.With(guide.Name()), ""))
		}
	}
}

func spanOf(words []word) source.Span {
	return source.Span{Start: words[0].start, End: words[len(words)-1].end}
}

// isLicenceNotice reports whether a passage is the header that a licence asks every file to carry.
func isLicenceNotice(text string) bool {
	const longest = 1500
	return len(text) < longest && source.Contains(text, "Licensed under", "SPDX-License-Identifier", "All rights reserved")
}
