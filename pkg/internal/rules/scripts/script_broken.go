package scripts

import (
	"path"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

var scriptSyntax = &rule.Rule{
	ID: "script-syntax", Family: rule.Scripts, Severity: finding.Major, Needs: rule.Folder,
	Summary: message.Fixed("A shell script does not parse", "shell 脚本无法解析"),
	Why:     message.Fixed("The shell stops at the fault, often after it has run the lines before it.", "shell 会在出错处停止，而此前的行往往已经执行。"),
	Details: message.Fixed("Scripts for sh and bash are parsed as bash. Templates, samples and tests that the skill does not call are skipped, as are "+
		"faults within expansions, which bash reads only when it reaches them.",
		"sh 和 bash 脚本按 bash 语法解析。技能未调用的模板、示例和测试会被跳过；展开式内部的问题也会被跳过，因为 bash 执行到那里才会解析它们。"),
	Bad:   example("Run `scripts/build.sh`.\n", "scripts/build.sh", "#!/bin/bash\nif [ -f sales.csv ]; then\n  wc -l sales.csv\n"),
	Good:  example("Run `scripts/build.sh`.\n", "scripts/build.sh", "#!/bin/bash\nif [ -f sales.csv ]; then\n  wc -l sales.csv\nfi\n"),
	Check: checkSyntax,
}

var importMissing = &rule.Rule{
	ID: "import-missing", Family: rule.Scripts, Severity: finding.Major, Needs: rule.Folder,
	Summary: message.Fixed("A script imports a local file that is not there", "脚本导入的本地文件不存在"),
	Why:     message.Fixed("The script fails on that line, wherever the skill is installed.", "无论技能安装在哪里，脚本都会在该行失败。"),
	Details: message.Fixed("It checks relative imports, modules of the skill's own Python packages, Python modules with names such as helpers or utils, and files that a shell script sources from its own "+
		"folder. Installed packages, guarded imports, type imports, build output and a user's own settings are let through. "+
		"It is an advisory when the path leaves the skill, or when nothing leads to the script.",
		"检查相对导入、技能自带 Python 包中的模块、名为 helpers 或 utils 之类的 Python 模块，以及 shell 脚本从自身目录 source 的文件。已安装的包、有保护的导入、类型导入、构建产物和用户自己的设置不会触发。若路径指向技能之外，或没有任何内容引用该脚本，则只给出建议。"),
	Bad:   example("Run `scripts/build.mjs`.\n", "scripts/build.mjs", "import { sum } from './totals.mjs';\n", "scripts/total.mjs", "export const sum = 0;\n"),
	Good:  example("Run `scripts/build.mjs`.\n", "scripts/build.mjs", "import { sum } from './total.mjs';\n", "scripts/total.mjs", "export const sum = 0;\n"),
	Check: checkImports,
}

var (
	doesNotParse = message.New("{0} does not parse: {1}", "{0} 无法解析：{1}")
	fixSyntax    = message.New("Fix it, and check with: bash -n {0}", "修正后用以下命令检查：bash -n {0}")
	importsNone  = message.New("{0} imports what is not in the repository: {1}", "{0} 导入了仓库中不存在的内容：{1}")
	fixImport    = message.Fixed("Add the file, or correct the import.", "添加该文件，或修正导入。")
)

func checkSyntax(p *rule.Pass) {
	for _, s := range toolsOf(p) {
		if fault := s.Program().Syntax; fault != nil {
			f := inScript(s, []program.Mark{*fault}, doesNotParse.With(s.Name, fault.Name))
			report(p, f.Advise(fixSyntax.With(source.ShellWord(s.Path)), ""), false)
		}
	}
}

// newlyBroken returns a script's imports that do not resolve, less those already told of, as one missing file is one cause.
func newlyBroken(p *rule.Pass, s *script.Script, told map[string]bool) []program.Mark {
	var marks []program.Mark
	for _, imported := range s.Program().Imports {
		if found, local := s.Resolve(imported); local && found == "" && !imported.Optional {
			if key := path.Join(path.Dir(s.Path), imported.Name); !told[key] {
				told[key], marks = liveOf(p)[s], append(marks, imported.Mark)
			}
		}
	}
	return marks
}

func checkImports(p *rule.Pass) {
	told := map[string]bool{}
	for _, s := range toolsOf(p) {
		marks := newlyBroken(p, s, told)
		if len(marks) == 0 {
			continue
		}
		f := inScript(s, marks, importsNone.Of(message.Raw(s.Name), some(namesOf(marks))))
		// What lies outside the folder may be another skill, installed beside this one.
		inside := func(mark program.Mark) bool {
			return snapshot.Within(path.Join(path.Dir(s.Path), mark.Name), p.Skill.Dir())
		}
		report(p, f.Advise(fixImport, ""), !slices.ContainsFunc(marks, inside) || !liveOf(p)[s])
	}
}

// liveOf is the scripts that the entry file leads to, with those that they import.
var liveOf = rule.Fact(func(p *rule.Pass) map[*script.Script]bool {
	live := map[*script.Script]bool{}
	for _, s := range toolsOf(p) {
		if !live[s] && p.Skill.Reached(s.Resource) {
			family, _ := s.Family()
			for _, member := range family {
				live[member] = true
			}
		}
	}
	return live
})
