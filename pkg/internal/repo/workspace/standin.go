package workspace

import "github.com/triggerlint/triggerlint/pkg/internal/repo/registry"

// WithStandIn returns the workspace with the given entry file at a path, and only that definition in scope.
// It lets a folder without a SKILL.md be looked at as a skill.
func (w *Workspace) WithStandIn(entry, text string) (*Workspace, error) {
	named := *w
	named.named = []string{entry}
	next, err := named.With(map[string]string{entry: text})
	if err != nil {
		return nil, err
	}
	d := next.Registry.At(entry)
	if d == nil {
		return nil, errNothing.Err(entry)
	}
	next.Scope = registry.Only([]registry.Checked{{Definition: d, At: d.LocationAt(entry)}})
	return next, nil
}
