package risk

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

var (
	gateSentence = message.New("Ask the user for explicit approval before any step that {0}, and wait for the answer.",
		"凡是{0}的步骤，都必须先征得用户的明确同意，并等待答复。")
	governedSentence = message.New("This skill depends on `arifos-governance` and enters `888_HOLD` to get approval. {0}",
		"本技能依赖 `arifos-governance`，并通过 `888_HOLD` 获取批准。{0}")
)

// GateSentence returns text that covers every operation with an effect, wherever it stands in the entry file's body.
// governed adds the declaration that the arifos profile needs.
func GateSentence(effect command.Effect, lang message.Lang, governed bool) string {
	sentence := gateSentence.Of(effect.Does())
	if governed {
		sentence = governedSentence.Of(sentence)
	}
	return sentence.In(lang)
}
