package cli

import (
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

var (
	errFlag       = message.New("unknown flag {0}", "未知的选项 {0}")
	errFlagValue  = message.New("--{0}: {1}", "--{0}：{1}")
	errFlagNeeds  = message.New("--{0} needs a value", "--{0} 需要一个取值")
	errCommand    = message.New("unknown command \"{0}\"", "未知的命令“{0}”")
	errSubcommand = message.New("{0} needs one of: {1}", "{0} 需要以下子命令之一：{1}")
	errUsage      = message.New("usage: {0}", "用法：{0}")

	helpHelp    = message.Fixed("show this help", "显示此帮助")
	helpVersion = message.Fixed("show the version", "显示版本")
	builtIn     = map[string]message.Text{
		"help":       message.Fixed("Show the help for a command", "显示某个命令的帮助"),
		"completion": message.Fixed("Print a completion script for bash, zsh, fish or PowerShell", "输出 bash、zsh、fish 或 PowerShell 的补全脚本"),
	}
	aboutShell         = message.New("Print the completion script for {0}, to be loaded at the shell's start", "输出 {0} 的补全脚本，供 shell 启动时加载")
	helpNoDescriptions = message.Fixed("complete names without descriptions", "补全时只给出名称，不附说明")
	usageTemplate      = message.Fixed(usageText("Usage:", "Commands:", "Flags:", "Flags of every command:"), usageText("用法：", "命令：", "选项：", "通用选项："))
)

func usageText(usage, commands, flags, shared string) string {
	return usage + `
  {{.UseLine}}{{if .HasAvailableSubCommands}}
  {{.CommandPath}} COMMAND

` + commands + `{{range .Commands}}{{if .IsAvailableCommand}}
  {{rpad .Name .NamePadding}} {{.Short}}{{end}}{{end}}{{end}}{{if .HasAvailableLocalFlags}}

` + flags + `
{{.LocalFlags.FlagUsages | trimTrailingWhitespaces}}{{end}}{{if .HasAvailableInheritedFlags}}

` + shared + `
{{.InheritedFlags.FlagUsages | trimTrailingWhitespaces}}{{end}}
`
}

// localise puts cobra's own help and usage errors through the catalogue.
func (a *app) localise(root *cobra.Command) {
	root.SetUsageTemplate(a.Say(usageTemplate))
	root.SetFlagErrorFunc(flagError)
	root.PersistentFlags().BoolP("help", "h", false, a.Say(helpHelp))
	root.Flags().Bool("version", false, a.Say(helpVersion))
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if about, ok := builtIn[cmd.Name()]; ok {
			cmd.Short, cmd.Long = a.Say(about), ""
		}
		for i := 0; cmd.Name() == "completion" && i < len(cmd.Commands()); i++ {
			shell := cmd.Commands()[i]
			shell.Short, shell.Long = a.Say(aboutShell.With(shell.Name())), ""
			shell.Flags().Lookup("no-descriptions").Usage = a.Say(helpNoDescriptions)
		}
	}
}

func flagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var known []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, flag.Name) })
		written := "--" + unknown.GetSpecifiedName()
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			written = "-" + short
		}
		if near, ok := words.Nearest(strings.TrimLeft(written, "-"), known); ok {
			return words.Suggest(errFlag.With(written), "--"+near, []string{"--" + near}).Err()
		}
		return errFlag.Err(written)
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return errFlagNeeds.Err(missing.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return errFlagValue.Wrap(invalid.Unwrap(), invalid.GetFlag().Name)
	}
	return err
}

func commandNames(cmd *cobra.Command) (names []string) {
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return names
}

// needsSubcommand is what a command that only groups others does when it is run itself.
func needsSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return words.Suggest(errCommand.With(args[0]), args[0], commandNames(cmd)).Err()
	}
	return errSubcommand.Err(cmd.CommandPath(), strings.Join(commandNames(cmd), ", "))
}

// between accepts from least to most arguments, and otherwise shows how the command is used.
func between(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return errUsage.Err(cmd.UseLine())
		}
		return nil
	}
}

// mistypedCommand catches a first argument that is no path but nearly a command's name.
func mistypedCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Lstat(args[0]); err != nil {
		if near, ok := words.Nearest(args[0], commandNames(root)); ok {
			return words.Suggest(errCommand.With(args[0]), near, []string{near}).Err()
		}
	}
	return nil
}
