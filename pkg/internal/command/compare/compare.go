// Package compare sets two skills side by side, with their overlap.
package compare

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/command/inspect"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// Comparison is two definitions side by side.
type Comparison struct {
	A, B *inspect.Inspection
	Pair overlap.Pair
}

var (
	errNoSuchSkill = message.New("\"{0}\" is neither a path nor the name of a skill", "“{0}”既不是路径，也不是技能名称")
	errNotOne      = message.New("\"{0}\" stands for {1} skills, not one: give the path of one, such as {2}", "“{0}”对应 {1} 个技能而非一个：请给出其中一个的路径，例如 {2}")
	errSameSkill   = message.New("{0} and {1} are one skill", "{0} 和 {1} 是同一个技能")
)

// Run prints two definitions side by side. Each is a path, which may lead to another repository, or a name.
func Run(env *command.Env, o *command.Options, pair []string) error {
	c, err := compare(o.Request, pair[0], pair[1])
	if err != nil {
		return err
	}
	return command.PrintPage(env, o, c.document, c.layOut)
}

func compare(req workspace.Request, first, second string) (*Comparison, error) {
	wa, a, err := find(req, first)
	if err != nil {
		return nil, err
	}
	defer wa.Close()
	wb, b, err := find(req, second)
	if err != nil {
		return nil, err
	}
	defer wb.Close()
	all, other := slices.Clone(wa.Registry.Definitions), wa.Registry.At(b.At.Path)
	if b.Origin != "" {
		other = wa.Registry.Definitions[b.Index]
	}
	if wa.Root != wb.Root || other == nil { // Both registries count, as they do in collisions.
		for _, d := range wb.Registry.Definitions {
			if d.Origin != "" {
				continue
			}
			added := new(*d)
			added.Origin = filepath.ToSlash(wb.Root)
			if all = append(all, added); d == b.Definition {
				other = added
			}
		}
	} else if other == a.Definition {
		return nil, errSameSkill.Err(first, second)
	}
	c := &Comparison{A: inspect.Of(wa, a), B: inspect.Of(wb, b), Pair: overlap.Build(all).Score(a.Definition, other)}
	if err := wa.Err(); err != nil {
		return nil, err
	}
	return c, wb.Err()
}

// find opens the repository of the one definition that a path or a name stands for.
func find(req workspace.Request, arg string) (*workspace.Workspace, registry.Checked, error) {
	_, notPath := os.Lstat(arg)
	if notPath == nil {
		req.Paths = []string{arg}
	}
	w, err := workspace.Open(req)
	if err != nil {
		return nil, registry.Checked{}, err
	}
	found := w.Scope.Checked
	if notPath != nil {
		found = jsonreport.Map(w.Registry.Named(arg), func(d *registry.Definition) registry.Checked { return registry.Checked{Definition: d, At: d.Location} })
	}
	switch len(found) {
	case 1:
		return w, found[0], nil
	case 0:
		names := jsonreport.Map(w.Registry.Definitions, func(d *registry.Definition) string { return d.Name })
		err = words.Suggest(errNoSuchSkill.With(arg), arg, names).Err()
	default:
		err = errNotOne.Of(message.Raw(arg), message.Int(len(found)), message.Raw(found[0].Display())).Err()
	}
	w.Close()
	return nil, registry.Checked{}, err
}
