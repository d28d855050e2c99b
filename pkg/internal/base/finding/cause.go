package finding

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// IDSize is how many bytes of a hash make an identity, a fingerprint or the id of a cause.
const IDSize = 10

// Cause is one mistake that explains several findings of a rule. Reports for people show it once.
type Cause struct {
	// Key is equal for the findings of the rule that the mistake explains, in whichever skill they are.
	Key string
	// Message says what the mistake is, and Suggestion the one edit that ends it.
	Message, Suggestion message.Text
}

// CausedBy returns the finding as one of those that a mistake explains. The texts are shown when there are several.
func (f Finding) CausedBy(key string, mistake, edit message.Text) Finding {
	f.Cause = &Cause{Key: strings.Clone(key), Message: mistake, Suggestion: edit}
	return f
}

// CauseID is equal for the findings that share a rule and a cause, and otherwise unique within a run.
func (f *Finding) CauseID() string {
	if f.Cause == nil {
		return f.Fingerprint
	}
	return source.Hash(IDSize, f.Rule, f.Cause.Key)
}
