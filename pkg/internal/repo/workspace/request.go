// Package workspace turns a request into the things that a run works on: snapshots, settings, registry and scope.
package workspace

import (
	"time"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

// StdinPath stands for the definition on standard input wherever a path goes.
const StdinPath = "<stdin>"

// Request says what to check, and where its content comes from.
type Request struct {
	// Dir is the absolute working folder. Paths, ConfigPath and Registries count from it.
	Dir     string
	Environ []string
	Now     time.Time

	Paths []string
	// FromHere takes a path in a submodule for one of the working folder's repository, as a change that moves it does.
	FromHere bool
	// Stdin is one SKILL.md to check in place of any paths, when it is not nil.
	Stdin []byte
	// Staged takes the content from the index, and HEAD as the base unless Base names another.
	Staged bool
	// Commit takes the content from a commit.
	Commit string
	// Base limits the scope to what changed since the merge base with this ref, or since the ref itself with ExactBase.
	Base      string
	ExactBase bool
	// Trust is the revision that signers and safety settings come from. It defaults to Base, and then to HEAD.
	Trust string
	// NoTrust says that there is no trusted revision, as in a repository's first push.
	NoTrust bool
	// TrustErr says why the trusted revision could not be had. It ends the run only if trust is needed.
	TrustErr error

	ConfigPath string
	Flags      config.Flags
	// DefaultProfile applies when neither a flag nor the config names one.
	DefaultProfile config.Profile
	// Registries are folders of other skills to compare with.
	Registries []string
	// Catalogue lists the rules that the config may name.
	Catalogue []config.RuleSpec
	// Observe, if set, is shown the result of each check.
	Observe func(*finding.Result)
}
