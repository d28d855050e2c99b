package program

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Dynamic stands in a command's words for a value that is worked out when the script runs.
const Dynamic = "$"

// Run records what a command that the script starts does: in shell, or through another language's subprocess call.
func (p *Program) Run(span source.Span, words []string) {
	bounded := false
	for len(words) > 1 && slices.Contains([]string{"sudo", "exec", "command", "env", "timeout", "gtimeout"}, words[0]) {
		if strings.HasSuffix(words[0], "timeout") {
			words, bounded = words[1:], true
		}
		words = words[1:]
	}
	if len(words) == 0 {
		return
	}
	switch name, args := path.Base(words[0]), words[1:]; name {
	case "curl":
		p.curl(span, args, bounded)
	case "wget": // It gives up after 900 seconds of silence.
		p.Requests = append(p.Requests, Request{Mark{span, name}, Bounded})
	case "git":
		if len(args) > 0 && args[0] == "push" && !slices.Contains(args, "--dry-run") {
			p.Effects = append(p.Effects, Effect{Mark{span, "git push"}, Updates})
		}
	default:
		p.packages(span, name, args)
	}
}

// Spawn records a call that starts another program, from a language other than shell. timed says that it has a timeout.
func (p *Program) Spawn(mark Mark, words []string, timed bool) {
	if p.Spawns = append(p.Spawns, mark); timed {
		words = append([]string{"timeout", Dynamic}, words...)
	}
	p.Run(mark.Span, words)
}

func (p *Program) curl(span source.Span, args []string, bounded bool) {
	wait, method, operands := Forever, "", 0
	sends := slices.ContainsFunc(args, func(arg string) bool {
		return arg == "-d" || arg == "-F" || arg == "--form" || arg == "--json" || strings.HasPrefix(arg, "--data")
	}) && !slices.Contains(args, "-G") && !slices.Contains(args, "--get")
	for i, arg := range args {
		short := len(arg) > 1 && arg[0] == '-' && arg[1] != '-'
		switch {
		case arg == "--version" || arg == "--help":
			return
		case arg == "--max-time" || arg == "--speed-time" || arg == "--connect-timeout" || short && strings.ContainsAny(arg, "my"):
			bounded = true
		case arg == "--config" || arg == "-K" || strings.Contains(arg, "$@"):
			wait = Unclear
		case (arg == "--request" || short && strings.HasSuffix(arg, "X")) && i+1 < len(args):
			method = args[i+1]
		case strings.HasPrefix(arg, "-X"):
			method = arg[2:]
		case arg == Dynamic && (i == 0 || !takesValue(args[i-1])):
			operands++
		case strings.Contains(arg, "://") || strings.HasPrefix(arg, "$/"):
			operands++
		}
	}
	if bounded {
		wait = Bounded
	} else if operands > 1 { // All but one of them are options held in variables.
		wait = Unclear
	}
	p.Requests = append(p.Requests, Request{Mark{span, "curl"}, wait})
	if method != "" {
		p.Send(Mark{span, "curl -X " + method}, method)
	} else if sends {
		p.Send(Mark{span, "curl"}, "POST")
	}
}

func takesValue(flag string) bool {
	if strings.HasPrefix(flag, "--") {
		return source.HasPrefix(flag, "--data", "--header", "--output", "--user", "--form", "--request", "--json")
	}
	return len(flag) > 1 && flag[0] == '-' && strings.ContainsAny(flag[len(flag)-1:], "HdouFXAwTbceD")
}

// packages records the remote packages that a runner or installer is given.
func (p *Program) packages(span source.Span, name string, args []string) {
	if len(args) > 2 && (strings.HasPrefix(name, "python") || name == Dynamic) && args[0] == "-m" {
		name, args = args[1], args[2:]
	} else if len(args) > 1 && name == "uv" && args[0] == "pip" {
		name, args = "pip", args[1:]
	}
	if len(args) == 0 {
		return
	}
	all := false
	switch name + " " + args[0] {
	case "pnpm dlx", "yarn dlx", "pipx run", "pipx install":
		args = args[1:]
	case "pip install", "pip3 install":
		args, all = args[1:], true
	default:
		// Without -y or a tag, a common development tool is likely to be one that the project has installed and locked.
		fetches := args[0] == "-y" || args[0] == "--yes" || strings.LastIndexByte(args[0], '@') > 0 || !slices.Contains(projectTools, args[0])
		if name != "uvx" && (name != "npx" && name != "bunx" || !fetches) {
			return
		}
	}
	for _, arg := range args {
		switch {
		case slices.Contains([]string{"-y", "--yes", "-q", "--quiet", "-U", "--upgrade", "--user", "--break-system-packages", "--from", "--package"}, arg):
		case arg == "" || strings.ContainsAny(arg[:1], "-./~") || strings.Contains(arg, Dynamic) || arg == "pip":
			return
		default:
			p.Packages = append(p.Packages, Package{Mark{span, arg}, isPinned(arg)})
			if !all {
				return
			}
		}
	}
}

var projectTools = strings.Fields("tsc tsx ts-node eslint prettier jest vitest mocha playwright cypress vite next webpack prisma expo")

func isPinned(spec string) bool {
	at := strings.LastIndexByte(spec, '@')
	if at <= 0 {
		return strings.ContainsAny(spec, "=<#")
	}
	return strings.ContainsAny(spec[at:], "0123456789")
}
