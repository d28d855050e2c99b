package cli

import (
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// version is set by release builds. Others take it from the module.
var version string

func versionString() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	} else if version == "" {
		return "dev"
	}
	return version
}

var (
	aboutRoot = message.Fixed("Check that agent skills load, fire on the right requests, and ask before doing damage",
		"检查智能体技能能否加载、是否只响应正确的请求，以及造成破坏前是否先征得同意")
	aboutVersion  = message.Fixed("Print the version", "输出版本号")
	helpLang      = message.Fixed("`language` of all output: en or zh (default: from the locale)", "所有输出使用的`语言`：en 或 zh（默认取自区域设置）")
	helpColor     = message.Fixed("`when` to use colour: auto, always or never", "`何时`使用颜色：auto、always 或 never")
	helpTelemetry = message.Fixed("append one JSON record of this run to a local `file`; nothing is sent anywhere", "将本次运行的一条 JSON 记录追加到本地`文件`；不会向任何地方发送数据")
	errChoice     = message.New("unknown value \"{0}\"", "未知的取值“{0}”")
)

// rootCommand is check under another name, with the flags that every command shares.
func (a *app) rootCommand() *cobra.Command {
	root := a.checkCommand()
	root.Use, root.Short, root.Version = "triggerlint [PATH...]", a.say(aboutRoot), versionString()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Args = mistypedCommand
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.PersistentFlags().Var(parsed(func(tag string) error { _, err := message.ParseLang(tag); return err }), "lang", a.say(helpLang))
	a.color = "auto"
	root.PersistentFlags().Var(choice(&a.color, "auto", "always", "never"), "color", a.say(helpColor))
	root.PersistentFlags().Var(nonEmpty(&a.telemetry), "telemetry", a.say(helpTelemetry))
	return root
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{Use: "version", Short: a.say(aboutVersion), Args: a.between(0, 0), RunE: func(*cobra.Command, []string) error {
		return a.tell(message.Raw("triggerlint version " + versionString()))
	}}
}

// flagValue adapts a parsing function to a flag.
type flagValue struct {
	set   func(string) error
	shown *string
}

func (v flagValue) Set(text string) error { return v.set(text) }

func (flagValue) Type() string { return "string" }

func (v flagValue) String() string {
	if v.shown == nil {
		return ""
	}
	return *v.shown
}

// parsed returns a flag that hands its text to a function.
func parsed(set func(string) error) flagValue { return flagValue{set: set} }

// choice returns a flag that takes one of some words. The target's present value is the default.
func choice(target *string, words ...string) flagValue {
	return flagValue{shown: target, set: func(word string) error {
		if *target = word; !slices.Contains(words, word) {
			return message.Suggest(errChoice.With(word), word, words).Err()
		}
		return nil
	}}
}
