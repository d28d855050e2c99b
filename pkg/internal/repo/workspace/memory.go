package workspace

import "github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"

// InMemory returns a workspace over snapshots alone, as for a rule's examples. base may be nil.
// The request's paths are repository paths, and the config in head is trusted.
func InMemory(req Request, head, base *snapshot.Snapshot) (*Workspace, error) {
	w := &Workspace{Request: req, Root: req.Dir, Head: head, Base: base, named: req.Paths}
	if req.Stdin != nil {
		w.Head, w.named = head.With(map[string]string{StdinPath: string(req.Stdin)}), []string{StdinPath}
	}
	if err := w.readConfigs(); err != nil {
		return nil, err
	}
	return w, w.read(nil, nil)
}
