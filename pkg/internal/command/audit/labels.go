package audit

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// These sentences are printed as Markdown. Their arguments are escaped first.
var (
	titleSkill   = message.New("Audit: {0}", "审计：{0}")
	titleSummary = message.New("Audit of {0} skills", "{0} 个技能的审计")
	titleOther   = message.Fixed("Outside the audited skills", "被审计技能之外")
	titleIntent  = message.Fixed("Intent and step path", "意图与步骤路径")
	titleFiles   = message.Fixed("Files", "文件")
	titleFound   = message.Fixed("Findings", "发现的问题")
	titleGaps    = message.Fixed("What could not be verified", "无法验证的内容")
	titleOpen    = message.Fixed("Questions that need judgment", "需要人工判断的问题")
	titleTriage  = message.Fixed("Triage of shipped code", "附带代码的初步排查")

	opening       = message.New("{0}: **{1}** under the {2} profile, with {3} HIGH, {4} MEDIUM and {5} LOW. This is a reading of the files: nothing was run or changed.", "{0}：在 {2} 配置档下为 **{1}**，HIGH {3} 项、MEDIUM {4} 项、LOW {5} 项。本报告仅基于对文件的阅读，没有运行或修改任何内容。")
	notUnderstood = message.New("CANNOT UNDERSTAND: {0}.", "无法理解（CANNOT UNDERSTAND）：{0}。")
	noProcedure   = message.Fixed("There is no numbered procedure. The sections are:", "没有带编号的流程。各章节如下：")
	noStructure   = message.Fixed("There is no numbered procedure, and there are no sections.", "没有带编号的流程，也没有章节。")
	stepAt        = message.New("{0} (line {1})", "{0}（第 {1} 行）")
	filesRead     = message.New("Read {0} of {1} {1|file|files}.", "已读取 {1} 个文件中的 {0} 个。")
	filesUnread   = message.Fixed("Could not read:", "无法读取：")
	filesCut      = message.New("{0} more {0|file is|files are} listed only in the JSON report.", "另有 {0} 个文件仅在 JSON 报告中列出。")
	andMore       = message.New("{0} and {1} more", "{0} 及另外 {1} 个")
	sizeLines     = message.New("{0} {0|line|lines}", "{0} 行")
	sizeBytes     = message.New("{0} {0|byte|bytes}", "{0} 字节")
	noFindings    = message.Fixed("The rules found nothing.", "规则没有发现问题。")
	nextSteps     = message.Fixed("What to do, by number:", "处理建议（按编号）：")
	released      = message.Fixed("released", "已放行")
	wasReleased   = message.Fixed("Nothing: a signer has released this hold.", "无需处理：签名者已放行此挂起。")
	safeFix       = message.New("`fix --only {0}` does this, given the same paths.", "对相同路径运行 `fix --only {0}` 即可完成。")
	unsafeFix     = message.New("`fix --unsafe --only {0}` does this, given the same paths.", "对相同路径运行 `fix --unsafe --only {0}` 即可完成。")
	noGaps        = message.Fixed("Every rule that ran had its inputs.", "运行的每条规则都具备所需的输入。")
	cannotVerify  = message.New("CANNOT VERIFY {0}: {1}", "无法验证（CANNOT VERIFY）{0}：{1}")
	openNote      = message.Fixed("No program can decide these. They stay open, and none counts as passed.", "这些问题无法由程序判定。它们保持未决，均不算通过。")
	noQuestions   = message.Fixed("Without an intent, there is nothing to judge the files against.", "没有意图说明，也就没有评判这些文件的依据。")
	topicLine     = message.New("**{0}.** {1}", "**{0}**：{1}")
	noCode        = message.Fixed("No script was found, and nothing was run.", "没有发现脚本，也没有运行任何内容。")
	notRun        = message.Fixed("None of this code was run. These are facts from reading it, not a test of it.", "这些代码均未运行。以下是阅读所得的事实，而非测试结果。")

	summaryColumns = []message.Text{message.Fixed("Skill", "技能"), message.Fixed("Path", "路径"), message.Fixed("Verdict", "结论"), message.Raw("HIGH"), message.Raw("MEDIUM"), message.Raw("LOW")}
	fileColumns    = []message.Text{message.Fixed("File", "文件"), message.Fixed("Role", "角色"), message.Fixed("Size", "大小"), message.Fixed("Reached", "可达"), message.Fixed("Uses", "使用")}
	findingColumns = []message.Text{
		message.Raw("#"), message.Fixed("Dimension", "维度"), message.Fixed("Problem", "问题"), message.Fixed("File and line", "文件与行号"),
		message.Fixed("Severity", "严重程度"), message.Fixed("Status", "状态"),
	}
	roles = map[Role]message.Text{
		Entry: message.Fixed("entry", "入口"), Document: message.Fixed("document", "文档"), Script: message.Fixed("script", "脚本"),
		Test: message.Fixed("test", "测试"), Data: message.Fixed("data", "数据"), Binary: message.Fixed("binary", "二进制"),
	}
	statuses = map[finding.Status]message.Text{
		finding.Confirmed:          message.Fixed("CONFIRMED", "已确认（CONFIRMED）"),
		finding.NeedsClarification: message.Fixed("NEEDS CLARIFICATION", "待澄清（NEEDS CLARIFICATION）"),
	}
)

func triageNote(s Skill) message.Text {
	if len(s.Triage) == 0 {
		return noCode
	}
	return notRun
}
