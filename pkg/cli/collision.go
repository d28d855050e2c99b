package cli

import (
	"io"
	"math"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap/shortlist"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/collisions"
)

var (
	aboutCollisions = message.Fixed("Rank the pairs of skills and commands that claim the same requests", "对声称处理相同请求的技能和命令进行两两排序")
	helpMinScore    = message.Fixed("least `score` to list, from 0 to 100; MED starts at 30 and HIGH at 55 (default 8)",
		"列出的最低`得分`，0 到 100；MED 从 30 起，HIGH 从 55 起（默认 8）")
	helpPairLimit = message.Fixed("most `pairs` to list, or 0 for all (default 50, and 5000 in JSON)", "最多列出的`对数`，0 表示全部（默认 50，JSON 中为 5000）")
	helpAllSkills = message.Fixed("add your own and installed plugin skills from the hosts' home folders, read-only",
		"以只读方式加入宿主主目录中你自己的技能和已安装插件的技能")
	helpDeclared = message.Fixed("also list pairs that name each other, or that the config accepts", "同时列出已互相点名或配置中已接受的技能对")

	errNotAScore = message.Fixed("expected a whole number from 0 to 100", "应为 0 到 100 之间的整数")
	errNotALimit = message.Fixed("expected a whole number, 0 or more", "应为不小于 0 的整数")
	errNoHome    = message.Fixed("--all needs a home folder, and HOME is not set", "--all 需要主目录，但未设置 HOME")
)

// How many pairs are listed without --limit: enough to read, and enough for a program without flooding it.
const (
	pairsForPeople   = 50
	pairsForPrograms = 5000
)

func (a *app) collisionCommands() []*cobra.Command {
	cmd := &cobra.Command{Use: "collisions [DIR...]", Short: a.say(aboutCollisions), Args: cobra.ArbitraryArgs}
	req, out := a.newRequest(), a.outputFlags(cmd, "text", "json", "mermaid")
	options := shortlist.Options{MinScore: int(overlap.Low), Limit: pairsForPeople}
	flags := cmd.Flags()
	flags.Var(wholeNumberUpTo(&options.MinScore, 100, errNotAScore), "min-score", a.say(helpMinScore))
	flags.Var(wholeNumberUpTo(&options.Limit, math.MaxInt, errNotALimit), "limit", a.say(helpPairLimit))
	flags.BoolVar(&options.Declared, "declared", false, a.say(helpDeclared))
	flags.StringArrayVar(&req.Registries, "registry", nil, a.say(helpRegistry))
	flags.Var(nonEmpty(&req.ConfigPath), "config", a.say(helpConfig))
	all := flags.Bool("all", false, a.say(helpAllSkills))
	cmd.RunE = func(_ *cobra.Command, dirs []string) (err error) {
		if req.Paths = dirs; out.format == "json" && !flags.Changed("limit") {
			options.Limit = pairsForPrograms
		}
		if *all {
			if options.Home, err = os.UserHomeDir(); err != nil {
				return errNoHome.Err()
			}
		}
		list, err := shortlist.Make(*req, options)
		if err != nil {
			return err
		}
		return a.emit(out.file, func(w io.Writer) error {
			switch out.format {
			case "json":
				return collisions.WriteJSON(w, list, a.lang)
			case "mermaid":
				return collisions.WriteMermaid(w, list, a.lang)
			}
			return collisions.WriteText(w, list, a.textOptions(out))
		})
	}
	return []*cobra.Command{cmd}
}

func wholeNumberUpTo(target *int, most int, complaint message.Text) flagValue {
	return parsed(func(text string) (err error) {
		if *target, err = strconv.Atoi(text); err != nil || *target < 0 || *target > most {
			return complaint.Err()
		}
		return nil
	})
}
