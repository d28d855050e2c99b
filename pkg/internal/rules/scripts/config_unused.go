package scripts

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/scriptwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var configUnused = &rule.Rule{
	ID: "config-unused", Family: rule.Scripts, Severity: finding.Minor, Needs: rule.Folder | rule.Body | rule.Wording,
	Summary: message.Fixed("A config file or setting that is said to be loaded is never read", "声称会加载的配置文件或设置从未被读取"),
	Why:     message.Fixed("Editing it changes nothing, and nobody is told.", "修改它不会有任何效果，也没有任何提示。"),
	Details: message.Fixed("It fires on a sentence that says that a script reads a bundled JSON, YAML, TOML or INI file when no script names that file and no call "+
		"passes it. A setting that such a sentence names, which is in the file but in no script's code, is an advisory.",
		"当某句话称脚本会读取自带的 JSON、YAML、TOML 或 INI 文件，而没有任何脚本提到该文件、也没有调用传入它时触发。若该句提到的某项设置在文件中存在、却不在任何脚本的代码中，则给出建议。"),
	Bad: example("`scripts/check.py` reads its limits from `limits.json`.\n", "limits.json", "{\"max_refunds\": 5}\n",
		"scripts/check.py", "MAX_REFUNDS = 5  # As in limits.json.\nprint(MAX_REFUNDS)\n"),
	Good: example("`scripts/check.py` reads its limits from `limits.json`.\n", "limits.json", "{\"max_refunds\": 5}\n",
		"scripts/check.py", "import json\n\nprint(json.load(open(\"limits.json\"))[\"max_refunds\"])\n"),
	Check: checkConfigs,
}

var (
	configNotRead  = message.New("{0} is said to be loaded, but no script names it", "文档称会加载 {0}，但没有任何脚本提到它")
	settingNotRead = message.New("no script reads the setting {0} of {1}", "没有任何脚本读取 {1} 中的设置 {0}")
	loadConfig     = message.Fixed("Load it in the script, or correct the sentence.", "在脚本中加载它，或修正这句话。")
)

func checkConfigs(p *rule.Pass) {
	set := scriptsOf(p)
	if len(set.Scripts) == 0 {
		return
	}
	configs := map[string]*skill.Resource{}
	for _, r := range p.Skill.Files() {
		if slices.Contains([]string{".json", ".yaml", ".yml", ".toml", ".ini", ".cfg"}, r.Ext()) && !r.External {
			configs[path.Base(r.Path)] = r
		}
	}
	if len(configs) == 0 {
		return
	}
	for _, r := range set.Documents() {
		doc, _ := r.Markdown() // An unreadable document is empty.
		for _, span := range namedFiles(doc) {
			config := configs[path.Base(doc.File.Slice(span))]
			if config == nil || !strings.HasSuffix(config.Path, strings.TrimPrefix(doc.File.Slice(span), "./")) && r.Resolve(doc.File.Slice(span), false).Found.Path != config.Path {
				continue
			}
			if saysLoaded(set, r.Prose(), span) {
				delete(configs, path.Base(config.Path))
				checkConfig(p, doc, r.Prose().SentenceAt(span.Start).Span, span, config)
			}
		}
	}
}

// namedFiles returns a document's code spans, then the bare words with a dot in paragraphs that speak of reading or loading.
func namedFiles(doc *markdown.Document) []source.Span {
	spans := slices.Clone(doc.CodeSpans)
	for i := range doc.Blocks {
		block := &doc.Blocks[i]
		text := doc.File.Slice(block.Span)
		if block.Kind != markdown.Paragraph || !source.Contains(text, " reads ", " loads ", " loaded ", " read ") {
			continue
		}
		at := 0
		for word := range strings.SplitSeq(text, " ") {
			if name := strings.TrimRight(word, ".,;:"); strings.Contains(name, ".") {
				spans = append(spans, block.Span.Sub(at, at+len(name)))
			}
			at += len(word) + 1
		}
	}
	return spans
}

// saysLoaded reports whether a sentence says that a script, and not the agent, reads the file.
func saysLoaded(set *script.Set, page *prose.Page, config source.Span) bool {
	sentence := page.SentenceAt(config.Start)
	before, _ := sentence.Around(config)
	verb, ok := scriptwords.Loads.Find(before)
	if !ok || lexicon.Negation.In(sentence.Own()) || page.Excuses(config.Start, prose.NotToDo) {
		return false
	}
	subject := source.Span{Start: sentence.Span.Start, End: config.Start}
	if passive := before[verb.End-1] == "from"; passive || before[0] == "it" { // The script may be named by an earlier sentence.
		subject.Start = page.Doc.Blocks[sentence.Block].Span.Start
	}
	return strings.Contains(page.Doc.File.Slice(subject), " script") || set.NamesScript(page.Doc.File.Slice(subject))
}

func checkConfig(p *rule.Pass, doc *markdown.Document, sentence, at source.Span, config *skill.Resource) {
	set, name := scriptsOf(p), path.Base(config.Path)
	content, err := config.Text()
	if err != nil || content.Text == "" || slices.ContainsFunc(set.Scripts, func(s *script.Script) bool { return s.Program().Unreadable && path.Base(s.Path) != "__init__.py" }) {
		return
	}
	used := func(word string) bool {
		return slices.ContainsFunc(set.Scripts, func(s *script.Script) bool { return s.Mentions(word) })
	}
	passed := slices.ContainsFunc(set.Calls(), func(c *script.Call) bool { return strings.Contains(c.Doc.File.Slice(c.Span), name) })
	if !passed && !used(name) && !used("*"+config.Ext()) && !used("\n"+config.Ext()+"\n") {
		report(p, finding.New(doc.File, at, configNotRead.With(name)).Advise(loadConfig, ""), false)
		return
	}
	for offset := sentence.Start; offset < sentence.End; offset++ {
		if span, ok := doc.CodeSpanAt(offset); ok {
			key := doc.File.Slice(span)
			if offset = span.End; source.Contains(content.Text, `"`+key+`":`, key+": ", key+" = ") && !strings.Contains(key, ".") && !used(key) {
				report(p, finding.New(doc.File, span, settingNotRead.With(key, name)).Advise(loadConfig, ""), true)
			}
		}
	}
}
