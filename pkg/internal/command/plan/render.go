package plan

import (
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/page"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// Document is what plan prints as JSON.
type Document struct {
	Version  int                  `json:"version"`
	Profile  string               `json:"profile"`
	Hashes   []Hash               `json:"hashes"`
	Drift    string               `json:"drift_command"`
	Edits    []EditJSON           `json:"edits"`
	Holds    []jsonreport.Finding `json:"holds"`
	Checks   []CheckJSON          `json:"verification"`
	Stops    []string             `json:"stop_when"`
	Rejected []Rejected           `json:"rejected"`
}

// EditJSON is one step of a plan.
type EditJSON struct {
	Number int `json:"number"`
	jsonreport.Finding
	Excerpt   string   `json:"excerpt"`
	Baselined bool     `json:"baselined"`
	Changes   []Change `json:"changes"`
}

// CheckJSON is a command and its expected result.
type CheckJSON struct {
	Command  string `json:"command"`
	Expected string `json:"expected"`
}

var (
	planTitle   = message.New("Plan: {0} {0|edit|edits} for {1} {1|skill|skills}", "计划：{1} 个技能，共 {0} 项修改")
	planIntro   = message.New("Made under the {0} profile. Paths count from the repository root, where every command is run.", "按 {0} 配置档生成。路径相对于仓库根目录，所有命令都在该目录下运行。")
	nothingToDo = message.Fixed("There is nothing to edit.", "没有需要修改的内容。")
	driftTitle  = message.Fixed("Whether the plan is current", "计划是否仍然有效")
	driftIntro  = message.Fixed("Before the first edit, this shows that the files are as they were when the plan was made:", "在第一处编辑之前，可用以下命令确认文件与制定计划时一致：")
	expected    = message.New("Expected: {0}", "预期：{0}")
	theseHashes = message.Fixed("exactly these hashes.", "哈希值与下面完全一致。")
	editsTitle  = message.Fixed("Edits", "修改")
	editsIntro  = message.Fixed("Make them in this order. Each file is edited from its end upwards, so that line numbers stay right.", "请按顺序修改。每个文件都从末尾往前改，这样行号不会变动。")
	editTitle   = message.New("{0}. {1} ({2}, {3})", "{0}. {1}（{2}，{3}）")
	inBaseline  = message.Fixed("It is in the baseline, so the gate does not show it today.", "它已记入基线，因此目前的检查不会显示它。")
	alsoAt      = message.New("{1} ({0})", "{1}（{0}）")
	safeFix     = message.Fixed("\"triggerlint fix --write\" makes this edit.", "“triggerlint fix --write”可以完成这项修改。")
	unsafeFix   = message.Fixed("\"triggerlint fix --write --unsafe\" makes this edit, which changes what an agent reads.", "“triggerlint fix --write --unsafe”可以完成这项修改，但它会改变智能体读到的内容。")
	replaceAt   = message.New("At {0}, replace:", "在 {0} 处，将：")
	replaceWith = message.Fixed("with:", "替换为：")
	insertAt    = message.New("At {0}, insert:", "在 {0} 处插入：")
	removeAt    = message.New("At {0}, remove:", "在 {0} 处删除：")
	holdsTitle  = message.Fixed("Holds, for a person to decide", "须由人决定的挂起")
	holdsIntro  = message.Fixed("Leave these as they are. The owner either adds a gate or has a signer release them.", "请不要改动这些内容。应由所有者添加确认关卡，或请签名者放行。")
	verifyTitle = message.Fixed("Verification", "验证")
	stopTitle   = message.Fixed("When to stop and ask", "何时停下来询问")
	rejectTitle = message.Fixed("Rejected findings", "已驳回的问题")
	rejectIntro = message.Fixed("The baseline marks these as no fault. Do not act on them.", "基线已将这些标记为并非缺陷，请不要处理。")
	pathLabel   = message.Fixed("Path", "路径")
	placeLabel  = message.Fixed("Place", "位置")
	ruleLabel   = message.Fixed("Rule", "规则")
	quoteLabel  = message.Fixed("Evidence", "证据")
	reasonLabel = message.Fixed("Reason", "理由")
)

func (plan *Plan) layOut(p *page.Page) {
	p.Heading(1, planTitle.Of(message.Int(len(plan.Edits)), message.Int(plan.Skills)))
	p.Say(planIntro.With(plan.Profile))
	if p.Heading(2, editsTitle); len(plan.Edits) == 0 {
		p.Say(nothingToDo)
	} else {
		p.Say(editsIntro)
	}
	for i, e := range plan.Edits {
		edit(p, i+1, e)
	}
	if len(plan.Holds) > 0 {
		p.Heading(2, holdsTitle)
		p.Say(holdsIntro)
		p.Table([]message.Text{placeLabel, ruleLabel, quoteLabel}, jsonreport.Map(plan.Holds, func(f *finding.Finding) []page.Cell {
			return []page.Cell{page.Code(report.Place(f.Location)), page.Raw(f.Rule), page.Code(f.Evidence)}
		}))
	}
	if len(plan.Hashes) > 0 {
		p.Heading(2, driftTitle)
		p.Say(driftIntro)
		p.Fence("sh", plan.Drift)
		p.Say(expected.Of(theseHashes))
		p.Fence("text", strings.Join(jsonreport.Map(plan.Hashes, func(h Hash) string { return h.SHA256 + "  " + h.Path }), "\n"))
	}
	p.Heading(2, verifyTitle)
	for _, check := range plan.Checks {
		p.Fence("sh", check.Command)
		p.Say(expected.Of(check.Expected))
	}
	p.Heading(2, stopTitle)
	p.List(plan.Stops)
	if p.Heading(2, rejectTitle); len(plan.Rejected) == 0 {
		p.Say(page.None)
	} else {
		p.Say(rejectIntro)
	}
	p.Table([]message.Text{pathLabel, ruleLabel, quoteLabel, reasonLabel}, jsonreport.Map(plan.Rejected, func(r Rejected) []page.Cell {
		return []page.Cell{page.Code(r.Skill), page.Raw(r.Rule), page.Code(r.Evidence), page.Raw(r.Reason)}
	}))
}

func edit(p *page.Page, number int, e Edit) {
	p.Heading(3, editTitle.Of(message.Int(number), message.Raw(report.Place(e.Location)), e.Severity.Label(), message.Raw(e.Rule)))
	if strings.TrimSpace(e.Excerpt) != "" {
		p.Fence("text", e.Excerpt)
	}
	if e.Baselined {
		p.Say(e.Message, inBaseline)
	} else {
		p.Say(e.Message)
	}
	p.List(jsonreport.Map(e.Related, func(r finding.Related) message.Text {
		return alsoAt.Of(message.Raw(report.Place(r.Location)), r.Message)
	}))
	if len(e.Changes) == 0 {
		if p.Say(e.Suggestion); e.Replacement != "" {
			p.Fence("text", e.Replacement)
		}
	}
	for _, c := range e.Changes {
		at := c.Path + ":" + strconv.Itoa(c.Line) + ":" + strconv.Itoa(c.Column)
		switch {
		case c.Before == "":
			p.Say(insertAt.With(at))
			p.Fence("text", c.After)
		case c.After == "":
			p.Say(removeAt.With(at))
			p.Fence("text", c.Before)
		default:
			p.Say(replaceAt.With(at))
			p.Fence("text", c.Before)
			p.Say(replaceWith)
			p.Fence("text", c.After)
		}
	}
	if e.Fix != nil && e.Fix.Safe && !e.Baselined {
		p.Say(safeFix)
	} else if e.Fix != nil && !e.Fix.Gate && !e.Baselined {
		p.Say(unsafeFix)
	}
}

func (plan *Plan) document(lang message.Lang) Document {
	convert := func(f *finding.Finding) jsonreport.Finding {
		return jsonreport.FromFinding(f, plan.Rules[f.Rule], lang)
	}
	number := 0
	return Document{
		Version: jsonreport.Version, Profile: plan.Profile, Drift: plan.Drift,
		Hashes: jsonreport.List(plan.Hashes),
		Edits: jsonreport.Map(plan.Edits, func(e Edit) EditJSON {
			number++
			return EditJSON{number, convert(e.Finding), e.Excerpt, e.Baselined, jsonreport.List(e.Changes)}
		}),
		Holds:    jsonreport.Map(plan.Holds, convert),
		Checks:   jsonreport.Map(plan.Checks, func(c Check) CheckJSON { return CheckJSON{c.Command, c.Expected.In(lang)} }),
		Stops:    jsonreport.Texts(plan.Stops, lang),
		Rejected: jsonreport.List(plan.Rejected),
	}
}
