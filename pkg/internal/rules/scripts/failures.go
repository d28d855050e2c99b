package scripts

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

var timeoutMissing = &rule.Rule{
	ID: "timeout-missing", Family: rule.Scripts, Severity: finding.Minor, Needs: rule.Folder,
	Summary: message.Fixed("A network call can hang for ever", "网络调用可能永远挂起"),
	Why:     message.Fixed("When the server stops answering, the agent waits with no error to act on.", "服务器停止响应时，智能体只能空等，得不到可处理的错误。"),
	Details: message.Fixed("It knows requests, urllib, curl, axios and Node's http. Clients with a default limit (httpx, aiohttp, fetch, wget) and calls whose "+
		"options cannot be read are let through. There is one finding for each skill.",
		"可识别 requests、urllib、curl、axios 和 Node 的 http。自带默认时限的客户端（httpx、aiohttp、fetch、wget）以及选项无法读取的调用不会触发。每个技能只报告一次。"),
	Source: "https://requests.readthedocs.io/en/latest/user/quickstart/#timeouts",
	Bad:    example("Run `scripts/pull.py`.\n", "scripts/pull.py", "import requests\n\nprint(requests.get(\"https://example.com/sales\").text)\n"),
	Good:   example("Run `scripts/pull.py`.\n", "scripts/pull.py", "import requests\n\nprint(requests.get(\"https://example.com/sales\", timeout=30).text)\n"),
	Check:  checkTimeouts,
}

var errorSwallowed = &rule.Rule{
	ID: "error-swallowed", Family: rule.Scripts, Severity: finding.Advisory, Needs: rule.Folder,
	Summary: message.Fixed("A script discards every error of some step", "脚本丢弃了某个步骤的所有错误"),
	Why:     message.Fixed("The agent sees success and reports a result that is partial or wrong.", "智能体看到的是成功，于是报告了不完整或错误的结果。"),
	Details: message.Fixed("It fires on a catch-all handler that does nothing, and on || true after a push, curl, cp, mv or make. "+
		"A handler with a comment, one around a helper's short attempt that saves and sends nothing, and one in clean-up code are let through.",
		"对什么都不做的全捕获处理块，以及推送、curl、cp、mv 或 make 之后的 || true 触发。带注释的处理块、辅助函数中只包住简短尝试（不保存也不发送）的处理块和清理代码中的处理块不会触发。"),
	Bad:   example("Run `scripts/sync.sh`.\n", "scripts/sync.sh", "#!/bin/sh\ngit push origin reports || true\n"),
	Good:  example("Run `scripts/sync.sh`.\n", "scripts/sync.sh", "#!/bin/sh\ngit push origin reports || exit 1\n"),
	Check: checkSwallowed,
}

var shellNoErrexit = &rule.Rule{
	ID: "shell-no-errexit", Family: rule.Scripts, Severity: finding.Advisory, Needs: rule.Folder,
	Summary: message.Fixed("A shell script carries on after a step fails", "shell 脚本在步骤失败后仍继续执行"),
	Why:     message.Fixed("Later steps run on a broken state, and the exit status is only that of the last.", "后续步骤会在错误状态下运行，退出码也只反映最后一步。"),
	Details: message.Fixed("It fires when a script has no set -e, -u or pipefail, no ERR trap and no test of $?, and a top-level step such as cd, cp or git is left unchecked.",
		"当脚本没有 set -e、-u 或 pipefail，没有 ERR trap、也不检查 $?，且 cd、cp、git 等顶层步骤未经检查时触发。"),
	Bad:   example("Run `scripts/build.sh`.\n", "scripts/build.sh", "#!/bin/sh\ncd reports\nmake\n"),
	Good:  example("Run `scripts/build.sh`.\n", "scripts/build.sh", "#!/bin/sh\ncd reports || exit 1\nmake\n"),
	Check: checkErrexit,
}

var toolUnpinned = &rule.Rule{
	ID: "tool-unpinned", Family: rule.Scripts, Severity: finding.Advisory, Needs: rule.Folder,
	Summary: message.Fixed("A script runs a remote package at whatever version is newest", "脚本运行的远程包未固定版本"),
	Why:     message.Fixed("The code that runs can change without any change to the skill.", "即使技能没有改动，实际运行的代码也可能改变。"),
	Details: message.Fixed("It knows uvx, pipx, pip install, pnpm dlx and yarn dlx, and npx or bunx with -y or a tag. Plain npx counts too, unless it runs a common development tool, which may be a locked local one.",
		"可识别 uvx、pipx、pip install、pnpm dlx、yarn dlx，以及带 -y 或标签的 npx、bunx。单独的 npx 也算，除非运行的是常见开发工具（可能是已锁定的本地工具）。"),
	Bad:   example("Run `scripts/format.sh`.\n", "scripts/format.sh", "#!/bin/sh\nnpx -y prettier@latest report.md\n"),
	Good:  example("Run `scripts/format.sh`.\n", "scripts/format.sh", "#!/bin/sh\nnpx -y prettier@3.3.3 report.md\n"),
	Check: checkPins,
}

var (
	noTimeout    = message.New("{0} calls {1} with no timeout", "{0} 调用 {1} 时没有设置超时")
	soDoOthers   = message.New("{0}; so {1|does|do} {2}", "{0}；另有 {1} 个脚本也是如此：{2}")
	addTimeout   = message.Fixed("Give each call a time limit.", "为每个调用设置时限。")
	discards     = message.New("{0} discards every error here", "{0} 在此丢弃了所有错误")
	tellOfErrors = message.Fixed("Print the error or let it through. If it does not matter, say why in a comment.", "打印错误或让它继续抛出。若确实无关紧要，请用注释说明原因。")
	carriesOn    = message.New("{0} carries on if {1} fails", "{1} 失败时 {0} 仍会继续执行")
	addErrexit   = message.Fixed("Add this near the top, or check the step's status.", "在脚本开头加入这一行，或检查该步骤的状态。")
	unpinned     = message.New("{0} fetches {1} without a fixed version", "{0} 获取 {1} 时没有固定版本")
	pinVersion   = message.Fixed("Name an exact version.", "请指定确切的版本。")
)

func checkTimeouts(p *rule.Pass) {
	var found []finding.Finding
	var names []string
	for _, s := range toolsOf(p) {
		var marks []program.Mark
		for _, request := range s.Program().Requests {
			if request.Wait == program.Forever {
				marks = append(marks, request.Mark)
			}
		}
		if len(marks) == 0 {
			continue
		}
		if names = append(names, s.Name); len(found) >= maxListed {
			continue
		}
		paste := "timeout: 30_000"
		if marks[0].Name == "curl" {
			paste = "--max-time 30"
		} else if s.Language() == program.Python {
			paste = "timeout=30"
		}
		found = append(found, inScript(s, marks, noTimeout.Of(message.Raw(s.Name), some(namesOf(marks)))).Advise(addTimeout, paste))
	}
	if len(found) == 0 {
		return
	}
	f := found[0]
	for _, other := range found[1:] {
		f.Related = append(f.Related, finding.Related{Location: other.Location, Message: other.Message})
	}
	if len(names) > 1 {
		f.Message = soDoOthers.Of(f.Message, message.Int(len(names)-1), some(names[1:]))
	}
	report(p, f, false)
}

func checkSwallowed(p *rule.Pass) {
	for _, s := range toolsOf(p) {
		if marks := s.Program().Swallowed; len(marks) > 0 {
			report(p, inScript(s, marks, discards.With(s.Name)).Advise(tellOfErrors, ""), false)
		}
	}
}

func checkErrexit(p *rule.Pass) {
	for _, s := range toolsOf(p) {
		if marks := s.Program().Unchecked; len(marks) > 0 {
			report(p, inScript(s, marks, carriesOn.Of(message.Raw(s.Name), some(namesOf(marks)))).Advise(addErrexit, "set -e"), false)
		}
	}
}

func checkPins(p *rule.Pass) {
	for _, s := range toolsOf(p) {
		var marks []program.Mark
		for _, remote := range s.Program().Packages {
			if !remote.Pinned {
				marks = append(marks, remote.Mark)
			}
		}
		if len(marks) > 0 {
			report(p, inScript(s, marks, unpinned.Of(message.Raw(s.Name), some(namesOf(marks)))).Advise(pinVersion, ""), false)
		}
	}
}
