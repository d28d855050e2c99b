package scripts

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/scriptwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

var toolUnused = &rule.Rule{
	ID: "tool-unused", Family: rule.Scripts, Severity: finding.Advisory, Needs: rule.Folder | rule.Body,
	Summary: message.Fixed("A declared tool or library is never used", "声明的工具或库从未被使用"),
	Why:     message.Fixed("It is pre-approved or installed for nothing, and misleads about what the skill does.", "它被白白地预先批准或安装，还会让人误解技能的用途。"),
	Details: message.Fixed("In a skill with scripts, it checks each Bash(program) in allowed-tools, each line of requirements.txt, and each library that SKILL.md installs or says that a script uses, against the scripts and "+
		"documents. A library may be imported under another name or by another library, so each finding is a guess.",
		"在带脚本的技能中，把 allowed-tools 里的每个 Bash(程序) 和 requirements.txt 的每一行与脚本和文档核对。库可能以别的名称导入，或被其他库导入，因此每条结果都是推测。"),
	Bad:   example("Run `scripts/pull.py`.\n", "requirements.txt", "requests==2.32.3\ntabulate==0.9.0\nrich==13.7.1\n", "scripts/pull.py", "import requests\nimport tabulate\n"),
	Good:  example("Run `scripts/pull.py`.\n", "requirements.txt", "requests==2.32.3\nPyYAML==6.0.2\n", "scripts/pull.py", "import requests\nimport yaml\n"),
	Check: checkUnused,
}

var (
	libraryUnused = message.New("no script or document uses {0}", "没有任何脚本或文档用到 {0}")
	namedUnused   = message.New("the skill names {0}, which no script uses", "技能提到了 {0}，但没有任何脚本使用它")
	grantUnused   = message.New("allowed-tools pre-approves {0}, which the skill never mentions", "allowed-tools 预先批准了 {0}，但技能从未提及它")
	dropUnused    = message.Fixed("Take it out, or say where it is needed.", "将其删除，或说明哪里需要它。")
)

// importedAs gives the module of a library whose name does not show it, or one that loads it behind the scenes.
var importedAs = map[string]string{
	"pillow": "pil", "beautifulsoup4": "bs4", "scikit-learn": "sklearn", "scikit-image": "skimage", "opencv-python": "cv2", "opencv-python-headless": "cv2",
	"pymupdf": "fitz", "biopython": "bio", "attrs": "attr", "pycryptodome": "crypto", "openpyxl": "excel", "xlrd": "excel", "pyarrow": "parquet",
	"tabulate": "tomarkdown", "lxml": "xml", "urllib3": "requests", "certifi": "requests", "numpy": "pandas", "kaleido": "plotly", "protobuf": "google",
	"python-multipart": "fastapi", "uvicorn": "fastapi", "websockets": "fastapi", "gunicorn": "flask", "pytest": "assert", "pytest-cov": "assert", "pytest-mock": "assert",
}

func checkUnused(p *rule.Pass) {
	set := scriptsOf(p)
	if len(set.Scripts) == 0 {
		return
	}
	if node := p.Skill.Field("allowed-tools"); node != nil {
		checkGrants(p, node.Span)
	}
	checkNamedLibraries(p)
	for _, r := range p.Skill.Files() {
		if path.Base(r.Path) == "requirements.txt" && !r.External && (path.Dir(r.Path) == p.Skill.Dir() || path.Dir(r.Path) == path.Join(p.Skill.Dir(), "scripts")) {
			checkRequirements(p, r)
		}
	}
}

// inCode reports whether any script has the word, or cannot be read and so may.
func inCode(set *script.Set, word string) bool {
	return slices.ContainsFunc(set.Scripts, func(s *script.Script) bool {
		return s.Mentions(word) || s.Program().Unreadable && path.Base(s.Path) != "__init__.py"
	})
}

func checkGrants(p *rule.Pass, field source.Span) {
	text := p.Skill.File.Slice(field)
	var names []string
	for _, grant := range strings.Split(text, "Bash(")[1:min(strings.Count(text, "Bash(")+1, 100)] {
		name := strings.ToLower(grant[:strings.IndexAny(grant+")", " :*)")])
		everyday := slices.Contains(strings.Fields("ls cat cd cp mv rm mkdir echo grep find head tail wc sed awk test pwd which chmod date bash sh python python3 node"), name)
		if name != "" && !everyday && !strings.ContainsAny(name, "/$") && strings.Count(proseOf(p), name) <= strings.Count(strings.ToLower(text), name) && !inCode(scriptsOf(p), name) {
			names = append(names, name)
		}
	}
	if len(names) > 0 {
		f := finding.New(p.Skill.File, field, grantUnused.Of(some(names)))
		f.Key = "allowed-tools"
		report(p, f.Advise(dropUnused, ""), true)
	}
}

func checkRequirements(p *rule.Pass, r *skill.Resource) {
	// More unused lines than frozen mean a list of everything that was installed.
	const most, frozen = 200, 4
	file, err := r.Text()
	if err != nil || strings.Count(file.Text, "\n") > most || strings.Contains(file.Text, "# via") { // A lock file lists what others need.
		return
	}
	var marks []program.Mark
	for span, line := range file.Lines(file.All()) {
		name := strings.ToLower(line[:strings.IndexAny(line+" ", " =<>!~;[#@\t")])
		if name == "" || name[0] == '-' || strings.ContainsAny(name, "/:") || strings.Contains(proseOf(p), name) {
			continue
		}
		if !imports(scriptsOf(p), name) {
			marks = append(marks, program.Mark{Span: span.Sub(0, min(len(name), span.Len())), Name: name})
		}
	}
	if len(marks) > 0 && len(marks) <= frozen {
		f := finding.New(file, marks[0].Span, libraryUnused.Of(some(namesOf(marks))))
		f.Key = "requirements"
		report(p, f.Advise(dropUnused, ""), true)
	}
}

// imports reports whether a script may use a library, under its own name or that of its module.
func imports(set *script.Set, library string) bool {
	stem, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(library, "python-"), "py"), "-")
	return inCode(set, stem) || importedAs[library] != "" && inCode(set, importedAs[library])
}

// checkNamedLibraries looks at the libraries that SKILL.md installs with pip or says are used, and shows in no other code.
func checkNamedLibraries(p *rule.Pass) {
	doc := p.Skill.Markdown()
	var spans []source.Span
	for m := range p.Skill.Entry.Prose().Find(scriptwords.NamesLibrary) {
		for at := m.Span().Start; at < m.Span().End; at++ {
			if code, ok := doc.CodeSpanAt(at); ok {
				spans, at = append(spans, code), code.End
			}
		}
	}
	for at := range source.Occurrences(doc.File.Text, "pip install ") {
		rest := source.Span{Start: at + len("pip install "), End: doc.File.LineAt(at).End}
		spans = append(spans, operands(doc, rest)...)
	}
	var marks []program.Mark
	for _, span := range spans {
		name := strings.ToLower(doc.File.Slice(span))
		if libraryName().MatchString(name) && !imports(scriptsOf(p), name) && !shownInCode(doc, name) {
			marks = append(marks, program.Mark{Span: span, Name: name})
		}
	}
	if len(marks) > 0 && len(toolsOf(p)) > 0 {
		f := finding.New(doc.File, marks[0].Span, namedUnused.Of(some(namesOf(marks))))
		f.Key = "libraries"
		report(p, f.Advise(dropUnused, ""), true)
	}
}

var libraryName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z][a-z0-9-]{2,}$`) })

// operands returns the words of the rest of a command in code, as far as they are plain names.
func operands(doc *markdown.Document, rest source.Span) (spans []source.Span) {
	if code, ok := doc.CodeSpanAt(rest.Start); ok {
		rest.End = min(rest.End, code.End)
	}
	for word := range strings.SplitSeq(doc.File.Slice(rest), " ") {
		if !doc.InCode(rest.Start) || !libraryName().MatchString(word) {
			break
		}
		spans, rest.Start = append(spans, rest.Sub(0, len(word))), rest.Start+len(word)+1
	}
	return spans
}

// shownInCode reports whether a block of code uses a library, so that the agent is to use it itself.
func shownInCode(doc *markdown.Document, library string) bool {
	stem, _, _ := strings.Cut(strings.TrimPrefix(library, "python-"), "-")
	return slices.ContainsFunc(doc.Blocks, func(b markdown.Block) bool {
		return b.Kind == markdown.Code && slices.ContainsFunc(b.Lines, func(line source.Span) bool {
			text := strings.ToLower(doc.File.Slice(line))
			return !strings.Contains(text, " install ") && source.Contains(text, stem, cmp.Or(importedAs[library], stem))
		})
	})
}
