package links

import (
	"path"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

var (
	// bundleFolders are the folders that skills conventionally ship.
	bundleFolders = words.SetOf("references reference refs scripts assets templates examples resources")
	// projectFolders and projectFiles belong to the project that a skill is used in.
	projectFolders = words.SetOf("src app apps lib pkg cmd internal packages components pages public dist build out output outputs target tmp temp " +
		"test tests node_modules reports logs artifacts screenshots results")
	projectFiles = words.SetOf("readme.md claude.md agents.md gemini.md memory.md contributing.md changelog.md todo.md package.json tsconfig.json " +
		"pyproject.toml cargo.toml go.mod makefile dockerfile docker-compose.yml")
	placeholderStems = words.SetOf("foo bar baz qux xyz abc x y file filename file-name file_name name path url link doc slug something " +
		"script-name script_name some-file other-file file1 file2 skill-name other-skill topic title")
	topLevelDomains = words.SetOf("com org net io dev ai app co edu gov cn")
)

// isPlaceholder reports whether a path stands for any path.
func isPlaceholder(name string) bool {
	if strings.ContainsAny(name, "<>{}[]*$|^\"`…") || strings.Contains(name, "...") || strings.Contains(name, "%s") {
		return true
	}
	for _, mark := range []string{"YYYY", "NNN", "XX", "YOUR", "_NAME", "_PATH", "_URL", "_DIR"} {
		if strings.Contains(name, mark) {
			return true
		}
	}
	lower := strings.ToLower(name)
	if strings.Contains(lower, "path/to") || strings.Contains(lower, "xxx") {
		return true
	}
	for part := range strings.SplitSeq(lower, "/") {
		stem := strings.TrimSuffix(part, path.Ext(part))
		if placeholderStems[stem] || strings.HasSuffix(stem, "-name") || source.HasPrefix(stem, "your-", "your_", "my-", "my_") {
			return true
		}
	}
	return false
}

// isAddress tells a web or mail address that was written without its scheme.
func isAddress(name string) bool {
	host, _, _ := strings.Cut(name, "/")
	return strings.HasPrefix(host, "www.") || host != "" && host[0] != '.' && topLevelDomains[strings.TrimPrefix(path.Ext(host), ".")]
}

// cues are words and phrases to look for in a text. One in ASCII matches only whole words.
type cues struct{ parts func() *source.Parts }

func cuesOf(list ...string) cues {
	return cues{sync.OnceValue(func() *source.Parts { return source.NewParts(list...) })}
}

func (c cues) in(text string) bool {
	for cue := range c.parts().All(text) {
		opens := cue.Start == 0 || !source.IsLetter(text[cue.Start]) || !inName(text[cue.Start-1])
		if opens && (cue.End == len(text) || !source.IsLetter(text[cue.End-1]) || !inName(text[cue.End])) {
			return true
		}
	}
	return false
}

func inName(b byte) bool { return source.IsLetter(b) || b == '-' || b == '_' || b == '/' }

var (
	exampleCues = cuesOf("e.g", "eg.", "for example", "for instance", "such as", "like", "example:", "example**", "examples:", "examples**",
		"bad:", "good:", "wrong:", "bad**", "good**", "wrong**", "avoid**", "❌", "✅", "✓", "✗", "instead of", "例如", "比如", "示例", "例：", "如 ", "如：")
	// passingCues are the example cues that also occur in ordinary prose, and placeCues say where something is found.
	passingCues = []string{"e.g", "for example", "for instance", "such as", "like", "例如", "比如", "示例"}
	placeCues   = cuesOf("in", "from", "under", "at", "follow", "open", "见")
	projectCues = cuesOf("your", "user's", "users'", "project's", "the project", "project root", "repo's", "repository's", "the repo", "the repository",
		"repo root", "target", "workspace", "upstream", "用户的", "项目", "仓库")
	optionalCues = cuesOf("exists", "exist", "if present", "if available", "when present", "if any", "if there is", "optional", "planned", "todo", "coming soon",
		"future", "removed", "deleted", "no longer", "formerly", "renamed", "如果存在", "若存在", "如有", "可选", "不存在")
	creationCues = cuesOf("create", "creates", "created", "creating", "write", "writes", "written", "writing", "save", "saves", "saved", "generate", "generates",
		"generated", "produce", "produces", "emit", "emits", "add", "adds", "append", "scaffold", "scaffolds", "store", "stored", "put", "place", "move", "extract to",
		"output:", "outputs", "output to", "delete", "remove", "创建", "新建", "生成", "写入", "保存", "输出", "添加", "删除")
	templateCues = cuesOf("template", "example", "examples", "sample", "output", "format", "模板", "示例", "输出", "格式")
)
