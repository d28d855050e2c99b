package cli

import (
	"cmp"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// version is set by release builds. Others take it from the module.
var version string

func versionString() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		return cmp.Or(version, info.Main.Version, "dev")
	}
	return cmp.Or(version, "dev")
}

// buildCommit returns the commit that the program was built from, or "" if the build did not record it.
func buildCommit() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return setting.Value
			}
		}
	}
	return ""
}

var (
	aboutRoot = message.Fixed("Check that agent skills load, fire on the right requests, and ask before doing damage",
		"检查智能体技能能否加载、是否只响应正确的请求，以及造成破坏前是否先征得同意")
	aboutVersion  = message.Fixed("Print the version", "输出版本号")
	helpLang      = message.Fixed("`language` of all output: en or zh (default: from the locale)", "所有输出使用的`语言`：en 或 zh（默认取自区域设置）")
	helpColor     = message.Fixed("`when` to use colour: auto, always or never", "`何时`使用颜色：auto、always 或 never")
	helpTelemetry = message.Fixed("append one JSON record of this run to a local `file`; nothing is sent anywhere", "将本次运行的一条 JSON 记录追加到本地`文件`；不会向任何地方发送数据")
)

// rootCommand is check under another name, with the flags that every command shares.
func (a *app) rootCommand() *cobra.Command {
	root := a.checkCommand()
	root.Use, root.Short, root.Version = "triggerlint [PATH...]", a.Say(aboutRoot), a.Version
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Args = mistypedCommand
	root.SetIn(a.Stdin)
	root.SetOut(a.Stdout)
	root.SetErr(a.Stderr)
	root.PersistentFlags().Var(parsed(func(tag string) error { _, err := message.ParseLang(tag); return err }), "lang", a.Say(helpLang))
	a.Color = "auto"
	root.PersistentFlags().Var(choice(&a.Color, "auto", "always", "never"), "color", a.Say(helpColor))
	root.PersistentFlags().Var(nonEmpty(&a.telemetry), "telemetry", a.Say(helpTelemetry))
	return root
}

func (a *app) versionCommand() *cobra.Command {
	return a.command("version", aboutVersion, between(0, 0), func([]string) error { return a.Tell(message.Raw("triggerlint version " + a.Version)) })
}
