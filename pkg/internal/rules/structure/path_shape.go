package structure

import (
	"path"
	"strings"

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
	if strings.ContainsAny(name, "<>{}[]*$|^\"`…") || source.Contains(name, "...", "%s", "YYYY", "NNN", "XX", "YOUR", "_NAME", "_PATH", "_URL", "_DIR") {
		return true
	}
	lower := strings.ToLower(name)
	if source.Contains(lower, "path/to", "xxx") {
		return true
	}
	for part := range strings.SplitSeq(lower, "/") {
		stem := strings.TrimSuffix(part, path.Ext(part))
		isSeries := len(stem) == len("01-06") && strings.HasPrefix(stem, "01-") && strings.Trim(stem, "0123456789") == "-"
		if placeholderStems[stem] || isSeries || strings.HasSuffix(stem, "-name") || source.HasPrefix(stem, "your-", "your_", "my-", "my_") {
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
