package scaffold

import (
	"cmp"
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/page"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

var (
	wrote      = message.New("Wrote {0}.", "已写入 {0}。")
	checkTitle = message.Fixed("Check", "检查")
	notWritten = message.Fixed("Nothing was written.", "未写入任何内容。")
	tryAgain   = message.Fixed("Change the name or the answers as advised above, or add --force to write the skill as it is.", "请按上面的建议修改名称或回答，或加上 --force 照原样写入。")
	readDraft  = message.Fixed("It is a draft: read every command, since only the secrets that could be recognised were removed.", "这是草稿：请逐条阅读命令，因为只有能识别出的机密信息才会被移除。")
	ownSteps   = message.Fixed("Next, replace the general steps under Procedure with the skill's own.", "接下来，请把“步骤”一节中的通用步骤换成该技能自己的步骤。")
)

// writeDraft prints the check of a new skill and what became of its files. A dry run shows them first.
func writeDraft(w io.Writer, order *Order, draft *Draft, dryRun bool, options text.Options) error {
	files, closing := page.New(options.Lang, false), page.New(options.Lang, false)
	done := wrote.Of(message.Names(jsonreport.Map(draft.Files, func(f File) string { return f.Path })))
	switch {
	case draft.Refused:
		closing.Say(notWritten, tryAgain)
	case dryRun:
		closing.Say(notWritten)
	case order.Routines != nil:
		closing.Say(done, readDraft)
	case len(order.Steps) == 0:
		closing.Say(done, ownSteps)
	default:
		closing.Say(done)
	}
	if dryRun {
		for _, file := range draft.Files {
			files.Heading(2, message.Raw(file.Path))
			files.Fence("", file.Text)
		}
		files.Heading(2, checkTitle)
	}
	return cmp.Or(files.Print(w), text.Write(w, draft.Result, options), closing.Print(w))
}
