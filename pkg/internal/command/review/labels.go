package review

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

var (
	notice = message.Fixed("This is a draft review, read from the skill's text: the owner decides what to change, and the file is unchanged.",
		"这是根据技能文本得出的审阅草稿：是否修改由所有者决定，文件本身未作改动。")
	nothing = message.Fixed("none", "无")
	unknown = message.Raw("UNKNOWN")
	because = message.New("UNKNOWN: {0}.", "UNKNOWN：{0}。")

	summaryTitle  = message.New("Review of {0} skills", "{0} 个技能的审阅")
	summaryHeader = []message.Text{
		message.Fixed("Skill", "技能"), message.Fixed("File", "文件"), verdictTitle, message.Fixed("Holds", "挂起"), message.Fixed("Blockers", "阻断"),
		message.Fixed("Major", "重要"), message.Fixed("Minor", "次要"), message.Fixed("Advisory", "建议"), passLabel, failLabel, unknown,
	}
	elsewhereTitle = message.Fixed("Findings outside these skills", "这些技能之外的问题")

	readTitle        = message.Fixed("File read", "读取的文件")
	fileLabel        = message.Fixed("File", "文件")
	folderLabel      = message.Fixed("Folder", "文件夹")
	partLabel        = message.Fixed("Part given", "提供的部分")
	frontLabel       = message.Fixed("Front matter", "元数据（front matter）")
	bodyLabel        = message.Fixed("Body", "正文")
	descriptionLabel = message.Fixed("Description", "描述")
	headingsLabel    = message.Fixed("Headings", "标题")
	referencesLabel  = message.Fixed("References", "参考文件")
	ruleSetLabel     = message.Fixed("Rule set", "规则集")
	deviationsLabel  = message.Fixed("Your deviations", "自定义改动")
	characters       = message.New("{0} {0|character|characters} (counted)", "{0} 个字符（实际计数）")
	referenceCount   = message.New("{0} listed, {1} verified: {2}", "列出 {0} 个，已核实 {1} 个：{2}")
	referenceMissing = message.New("{0} (missing)", "{0}（不存在）")
	referenceUnseen  = message.New("{0} (UNKNOWN)", "{0}（UNKNOWN）")
	ruleSet          = message.New("profile {0}, with {1} of the {2} review rules on", "配置档 {0}，{2} 条审阅规则中启用了 {1} 条")
	andMore          = message.New("{0}; and {1} more", "{0}；另有 {1} 项")
	partNames        = map[Part]message.Text{
		Description: message.Fixed("a description alone", "仅描述"), Body: message.Fixed("a body alone", "仅正文"),
		CutOff: message.Fixed("text that is cut off", "被截断的文本"),
	}

	findingsTitle  = message.Fixed("Findings", "发现的问题")
	idLabel        = message.Fixed("ID", "编号")
	severityLabel  = message.Fixed("Severity", "严重级别")
	areaLabel      = message.Fixed("Area", "类别")
	ruleLabel      = message.Fixed("Rule ID", "规则编号")
	locationLabel  = message.Fixed("Location", "位置")
	evidenceLabel  = message.Fixed("Evidence", "证据")
	problemLabel   = message.Fixed("Problem", "问题")
	findingsHeader = []message.Text{
		idLabel, severityLabel, areaLabel, ruleLabel, locationLabel, evidenceLabel, message.Fixed("Why it matters", "为何重要"), message.Fixed("Proposed fix", "建议的修改"),
	}
	someLines      = message.New("lines {0}", "第 {0} 行")
	oneLine        = message.New("line {0}", "第 {0} 行")
	seeReplacement = message.New("See {0} below.", "见下文 {0}。")
	goneIntro      = message.Fixed("From earlier versions of this review:", "本审阅的先前版本中的问题：")
	goneHeader     = []message.Text{idLabel, message.Fixed("State", "状态"), ruleLabel, problemLabel}
	stateNames     = map[State]message.Text{
		New: message.Fixed("new", "新增"), SetAside: message.Fixed("set aside", "已搁置"), Released: message.Fixed("released", "已放行"),
		Resolved: message.Fixed("resolved", "已解决"), Unchecked: message.Fixed("not checked this time", "本次未检查"),
	}

	coverageTitle  = message.Fixed("Rule coverage by area", "各类别的规则覆盖情况")
	passLabel      = message.Fixed("Pass", "通过")
	failLabel      = message.Fixed("Fail", "未通过")
	coverageHeader = []message.Text{areaLabel, message.Fixed("Rules checked", "已检查的规则"), passLabel, failLabel, unknown, message.Fixed("Failed", "未通过的规则")}
	totalLabel     = message.Fixed("Total", "合计")
	notChecked     = message.New("Switched off or not applicable, and not counted: {0}.", "已关闭或不适用，未计入：{0}。")

	replacementTitle = message.Fixed("Proposed replacement text", "建议的替换文本")
	replacementFor   = message.New("{0}, {1}: {2}", "{0}，{1}：{2}")

	overlapTitle  = message.Fixed("Trigger overlap", "触发条件重叠")
	overlapHeader = []message.Text{
		message.Fixed("Sibling", "相近技能"), message.Fixed("Score", "得分"), message.Fixed("Shared phrases", "共有的短语"), message.Fixed("Distinguishing clause", "用于区分的分句"),
	}
	noOverlap    = message.Fixed("No other skill overlaps with this one.", "没有其他技能与此技能重叠。")
	alreadyNamed = message.Fixed("The skill already names it.", "该技能已点名它。")

	unknownTitle  = message.Fixed("UNKNOWN list", "UNKNOWN 清单")
	unknownHeader = []message.Text{message.Fixed("Missing input", "缺少的输入"), message.Fixed("Review rules", "审阅规则"), message.Fixed("Other checks", "其他检查")}
	embeddedTitle = message.Fixed("Embedded instructions found", "发现的嵌入指令")
	embeddedNote  = message.Fixed("These were read as data, and not followed.", "这些内容只被当作数据读取，未被执行。")

	verdictTitle = message.Fixed("Verdict", "结论")
	verdictLine  = message.New("{0}: {1} {1|hold|holds}, {2} {2|blocker|blockers}, {3} major, {4} minor, {5} advisory.", "{0}：{1} 项挂起，{2} 项阻断，{3} 项重要，{4} 项次要，{5} 项建议。")
	coverageLine = message.New("Of {0} rules checked, {1} passed, {2} failed and {3} {3|is|are} UNKNOWN.", "已检查的 {0} 条规则中，{1} 条通过，{2} 条未通过，{3} 条为 UNKNOWN。")
	ruleState    = message.Fixed("The verdict describes the state of the rules, and is no approval.", "结论只描述规则的状态，并不代表批准。")
	partOnly     = message.Fixed("It covers only the part that was given.", "它只涵盖所提供的部分。")
	nextTitle    = message.Fixed("Next actions:", "后续行动：")
	nextFor      = map[finding.Severity]*message.Template{
		finding.Hold:     message.New("Add a gate for {0}, or have a signer release the hold.", "为 {0} 加上确认关卡，或请签名者放行。"),
		finding.Blocker:  message.New("Fix what blocks the skill: {0}.", "修复阻断问题：{0}。"),
		finding.Major:    message.New("Fix the major findings: {0}.", "修复重要问题：{0}。"),
		finding.Minor:    message.New("Decide on the minor findings: {0}.", "决定是否处理次要问题：{0}。"),
		finding.Advisory: message.New("Consider the advisories: {0}.", "酌情考虑建议：{0}。"),
	}
	nextUnknown = message.Fixed("Supply the inputs in the UNKNOWN list, or check those rules by reading.", "补充 UNKNOWN 清单中的输入，或通过阅读来核对这些规则。")
	nextAgain   = message.Fixed("After editing, review again with --previous and this report as JSON, to keep the IDs.", "修改之后，用 --previous 指定本报告的 JSON 再次审阅，以沿用问题编号。")
	nextOwner   = message.Fixed("Have the owner read the skill: no rule can tell whether its content is right.", "请所有者通读技能：内容是否正确，规则无从判断。")
)

// nextActions lists what the owner should do, the most pressing first.
func nextActions(r *Review) (next []message.Text) {
	for severity := finding.Hold; severity >= finding.Advisory; severity-- {
		if ids := r.IDs(severity); len(ids) > 0 {
			next = append(next, nextFor[severity].Of(message.Names(ids[:min(len(ids), 50)])))
		}
	}
	edits := len(next) > 0
	if len(r.Total().Unknown) > 0 {
		next = append(next, nextUnknown)
	}
	if edits {
		return append(next, nextAgain)
	}
	return append(next, nextOwner)
}
