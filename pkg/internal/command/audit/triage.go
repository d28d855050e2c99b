package audit

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// tools returns the scripts that were read and are not tests.
func (s *subject) tools() []script.Profile {
	return slices.DeleteFunc(slices.Clone(s.code.Scripts), func(p script.Profile) bool { return p.IsTest || !p.Unread.IsZero() })
}

var (
	titleFixtures    = message.Fixed("Fixtures", "测试数据")
	titleFailClosed  = message.Fixed("Fail-closed errors", "出错即终止")
	titlePortability = message.Fixed("Portability", "可移植性")
	titlePinned      = message.Fixed("Pinned tools", "工具版本固定")
	titleQuoting     = message.Fixed("Quoting", "引号")
	titleNetwork     = message.Fixed("Network and credentials", "网络与凭据")
	titleParsers     = message.Fixed("Parser edge tests", "解析器边界测试")
	titleCI          = message.Fixed("CI", "持续集成")

	sumNoTests    = message.Fixed("The skill ships no tests or fixtures.", "该技能没有附带测试或测试数据。")
	sumTests      = message.New("The skill ships {0} test or fixture {0|file|files}, naming {1} of {2} {2|script|scripts}.", "该技能附带 {0} 个测试或测试数据文件，提到了 {2} 个脚本中的 {1} 个。")
	sumFailClosed = message.New("Scripts that can end with an error of their own: {0} of {1}.", "{1} 个脚本中有 {0} 个会主动以错误结束。")
	sumNoneSeen   = message.Fixed("Nothing was seen in the scripts that could be read.", "在可读取的脚本中没有发现相关内容。")
	sumNoneRead   = message.Fixed("None of the scripts could be read, so nothing is known.", "没有任何脚本可以读取，因此一无所知。")
	sumSeen       = message.New("Seen in {0} of {1} {1|script|scripts}.", "见于 {1} 个脚本中的 {0} 个。")
	sumParsers    = message.New("Scripts that parse structured input: {0}; of those, named by a test: {1}. Only reading a test shows whether it covers edge cases.", "有 {0} 个脚本解析结构化输入，其中 {1} 个被测试提到。测试是否覆盖边界情况需要人工阅读。")
	sumNoCI       = message.Fixed("No CI configuration was found in the repository.", "仓库中未找到 CI 配置。")
	sumCI         = message.New("The repository has {0} CI {0|file|files}, and {1} {1|names|name} this skill.", "仓库有 {0} 个 CI 文件，其中 {1} 个提到了该技能。")

	factUntested   = message.Fixed("No test names it", "没有测试提到它")
	factSwallows   = message.Fixed("Discards an error", "丢弃了错误")
	factUnchecked  = message.Fixed("May fail while the script carries on", "可能失败而脚本仍继续运行")
	factHazard     = message.Fixed("Works on only some systems", "仅在部分系统上可用")
	factUnpinned   = message.Fixed("Not pinned", "未固定版本")
	factPinned     = message.Fixed("Pinned", "已固定版本")
	factUnquoted   = message.Fixed("Split into words by the shell", "会被 shell 拆分成多个词")
	factRequest    = message.Fixed("Network call", "网络调用")
	factCredential = message.Fixed("Reads a credential", "读取凭据")
	factParses     = message.Fixed("Parses input, and no test names the script", "解析输入，且没有测试提到该脚本")
	factCI         = message.Fixed("Names the skill", "提到了该技能")
)

// kind is one list of the survey's facts about a script, and what each of them shows.
type kind struct {
	text message.Text
	of   func(script.Profile) []script.Fact
}

// gather lists some kinds of fact, one for each name in each script, and counts the scripts that have any.
func gather(tools []script.Profile, kinds ...kind) (facts []Fact, scripts int) {
	having := map[string]bool{}
	for _, k := range kinds {
		var like []Fact
		for _, p := range tools {
			named := map[string]bool{}
			for _, f := range k.of(p) {
				if !named[f.Name] {
					named[f.Name], having[p.Path] = true, true
					like = append(like, Fact{Text: k.text, Path: f.Path, Line: f.Start.Line, Quote: oneLine(f.Name, longestQuote)})
				}
			}
		}
		facts = append(facts, some(like)...)
	}
	return facts, len(having)
}

func (s *subject) triage() []Topic {
	if len(s.code.Scripts) == 0 {
		return nil
	}
	tools := s.tools()
	seen := func(id string, title message.Text, kinds ...kind) Topic {
		facts, scripts := gather(tools, kinds...)
		if scripts == 0 {
			return Topic{id, title, sumNoneSeen, nil}
		}
		return Topic{id, title, sumSeen.Of(message.Int(scripts), message.Int(len(tools))), facts}
	}
	read := []Topic{
		failClosed(tools),
		seen("portability", titlePortability, kind{factHazard, func(p script.Profile) []script.Fact { return p.Portability }}),
		seen("pinned-tools", titlePinned,
			kind{factUnpinned, func(p script.Profile) []script.Fact { return p.Unpinned }}, kind{factPinned, func(p script.Profile) []script.Fact { return p.Pinned }}),
		seen("quoting", titleQuoting, kind{factUnquoted, func(p script.Profile) []script.Fact { return p.Unquoted }}),
		seen("network-and-credentials", titleNetwork,
			kind{factRequest, func(p script.Profile) []script.Fact { return p.Network }}, kind{factCredential, func(p script.Profile) []script.Fact { return p.Credentials }}),
		parserTests(tools),
	}
	for i := range read {
		if len(tools) == 0 {
			read[i].Text = sumNoneRead
		}
	}
	return slices.Concat([]Topic{s.fixtures(tools)}, read, []Topic{s.integration()})
}

func (s *subject) fixtures(tools []script.Profile) Topic {
	topic := Topic{ID: "fixtures", Title: titleFixtures, Text: sumNoTests}
	if len(s.code.Tests) == 0 {
		return topic
	}
	for _, p := range tools {
		if len(p.TestedBy) == 0 {
			topic.Facts = append(topic.Facts, Fact{Text: factUntested, Path: p.Path})
		}
	}
	topic.Text = sumTests.Of(message.Int(len(s.code.Tests)), message.Int(len(tools)-len(topic.Facts)), message.Int(len(tools)))
	topic.Facts = some(topic.Facts)
	return topic
}

func failClosed(tools []script.Profile) Topic {
	_, closing := gather(tools, kind{of: func(p script.Profile) []script.Fact { return p.FailsClosed }})
	facts, _ := gather(tools,
		kind{factSwallows, func(p script.Profile) []script.Fact { return p.Swallows }}, kind{factUnchecked, func(p script.Profile) []script.Fact { return p.Unchecked }})
	return Topic{"fail-closed", titleFailClosed, sumFailClosed.Of(message.Int(closing), message.Int(len(tools))), facts}
}

func parserTests(tools []script.Profile) Topic {
	parses := kind{factParses, func(p script.Profile) []script.Fact { return p.Parses }}
	_, all := gather(tools, parses)
	if all == 0 {
		return Topic{"parser-tests", titleParsers, sumNoneSeen, nil}
	}
	facts, untested := gather(slices.DeleteFunc(slices.Clone(tools), func(p script.Profile) bool { return len(p.TestedBy) > 0 }), parses)
	return Topic{"parser-tests", titleParsers, sumParsers.Of(message.Int(all), message.Int(all-untested)), facts}
}

// readCI returns the repository's CI configuration.
func readCI(snap *snapshot.Snapshot) []*source.File {
	names := []string{".gitlab-ci.yml", ".circleci/config.yml", "azure-pipelines.yml", "Jenkinsfile"}
	for _, entry := range snap.Under(".github/workflows") {
		if ext := path.Ext(entry.Path); ext == ".yml" || ext == ".yaml" {
			names = append(names, entry.Path)
		}
	}
	var files []*source.File
	for _, name := range names {
		if file, err := snap.Text(name); err == nil {
			files = append(files, file)
		}
	}
	return files
}

func (s *subject) integration() Topic {
	topic := Topic{ID: "ci", Title: titleCI, Text: sumNoCI}
	if len(s.ci) == 0 {
		return topic
	}
	name := s.Dir()
	if name == "." {
		name = "scripts/"
	}
	for _, file := range s.ci {
		if at := strings.Index(file.Text, name); at >= 0 {
			topic.Facts = append(topic.Facts, factAt(file, file.Trim(file.LineAt(at)), factCI))
		}
	}
	topic.Text, topic.Facts = sumCI.Of(message.Int(len(s.ci)), message.Int(len(topic.Facts))), some(topic.Facts)
	return topic
}
