package skill

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// Sidecar is a skill's agents/openai.yaml, which only Codex reads.
type Sidecar struct {
	File *source.File
	Root *yamltree.Node
	Err  *yamltree.Error
	// Unread says that the file is there, but what it says is not known.
	Unread bool
}

// ReadSidecar returns the sidecar in a skill's folder, which is empty if there is none.
func ReadSidecar(snap *snapshot.Snapshot, dir string) Sidecar {
	name := snapshot.Join(dir, "agents/openai.yaml")
	if !snap.Resolve(name).Exists() {
		return Sidecar{}
	}
	file, err := snap.Text(name)
	if err != nil || file.Text == "" {
		return Sidecar{Unread: true}
	}
	root, invalid := yamltree.Parse(file, file.All())
	return Sidecar{file, root, invalid, invalid != nil && invalid.Problem != yamltree.Syntax && invalid.Problem != yamltree.DuplicateKey}
}

// ManualOnly returns the setting that says whether Codex may pick the skill by itself, and whether it forbids that.
func (s Sidecar) ManualOnly() (policy yamltree.Pair, manual bool) {
	policy, _ = s.Root.Get("policy").Pair("allow_implicit_invocation")
	return policy, strings.EqualFold(policy.Value.Text(), "false")
}
