package collisions

import (
	"os"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap/shortlist"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

var errNoHome = message.Fixed("--all needs a home folder, and HOME is not set", "--all 需要主目录，但未设置 HOME")

// Options are the flags of collisions.
type Options struct {
	command.Options
	List shortlist.Options
	// All adds the skills in the hosts' home folders.
	All bool
}

// Run prints the ranked pairs among the skills in some folders.
func Run(env *command.Env, o *Options, dirs []string) (err error) {
	if o.Request.Paths = dirs; o.All {
		if o.List.Home, err = os.UserHomeDir(); err != nil {
			return errNoHome.Err()
		}
	}
	list, err := shortlist.Make(o.Request, o.List)
	if err != nil {
		return err
	}
	if o.Format == "mermaid" {
		return env.EmitText(o.Output, func(p *text.Printer) { draw(p, list) })
	}
	return command.Print(env, &o.Options, func(lang message.Lang) Report { return document(list, lang) }, func(p *text.Printer) { printPairs(p, list) })
}
