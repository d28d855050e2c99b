package safety

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	msgRecipe  = message.New("{0}, and the skill does not say whether the agent may run it unasked", "{0}，而技能没有说明智能体能否不经询问就运行它")
	nextRecipe = message.Fixed("If the agent may run it, add this gate; if not, say that it must not.", "如果智能体可以运行它，请加入这条确认关卡；否则请写明不得运行。")
)

const composeSkill = "Use when asked about the local stack. Not for production."

const composeRows = "docker compose up -d     # start\ndocker compose logs -f   # follow\ndocker compose ps        # list\n"

var riskyRecipe = &rule.Rule{
	ID: "risky-recipe", Family: rule.Safety, Severity: finding.Minor,
	Summary: message.Fixed("A risky command appears with no gate, and it is unclear whether the agent should run it", "出现了没有确认关卡的危险命令，且不清楚智能体是否应当运行它"),
	Why: message.Fixed("An agent picks commands from a cheat sheet as readily as it follows steps.",
		"智能体从速查表里挑命令，和照着步骤执行一样毫不犹豫。"),
	Details: message.Fixed(
		"Fires on a lone row of a cheat sheet or table, and on a command that is only offered. It is an advisory outside code blocks, for a line of syntax with blanks, and for a step that is often routine, such as `terraform apply -auto-approve`. "+
			"In a reference it fires only on a command in a block that is forced, final or loses data wholesale; `inspect` lists the rest. "+
			"It reports once a skill, and leaves out the kinds of operation for which the skill is held.",
		"速查表或表格中单独的一行，以及仅作为备选给出的命令会触发。代码块之外的命令、带占位符的语法行，以及通常属于例行操作的命令（如 `terraform apply -auto-approve`）只作为建议报告。"+
			"在参考文件中，只有代码块里强制执行、不可撤销或成批丢失数据的命令才会触发；其余的由 `inspect` 列出。"+
			"每个技能只报告一次；该技能已因同类操作被挂起时不再报告。"),
	Bad:  example("stack", composeSkill, fenced(composeRows+"docker compose down -v   # stop, and drop the volumes")),
	Good: example("stack", composeSkill, fenced(composeRows+"docker compose down      # stop")),
	Check: func(pass *rule.Pass) {
		report := Risks(pass)
		held := map[action.Effect]bool{}
		for _, o := range report.Operations {
			held[o.Effect] = held[o.Effect] || o.State == risk.Held
		}
		recipes := group(selected(report, func(o *risk.Operation) bool {
			return report.Tempts(o) && o.Gateable() && !held[o.Effect]
		}))
		if len(recipes) == 0 {
			return
		}
		// Whether a slight operation, a script's, a line of syntax or one in running text matters is a guess, so the others go first and set the severity.
		guess := func(o *risk.Operation) bool {
			return o.Weight == action.Slight || o.Origin != risk.Step || o.Inline || o.IsSyntax()
		}
		if at := slices.IndexFunc(recipes, func(o *risk.Operation) bool { return !guess(o) }); at > 0 {
			recipes = slices.Concat(recipes[at:], recipes[:at])
		}
		paste, _ := gateFor(pass, recipes[:1])
		f := recipes.finding(msgRecipe.Of(recipes[:1].does())).Advise(nextRecipe, paste)
		f.Key = "recipe"
		if guess(recipes[0]) {
			f = f.As(finding.Advisory)
		}
		pass.Report(f)
	},
}
