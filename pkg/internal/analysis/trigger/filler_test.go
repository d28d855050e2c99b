package trigger_test

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
)

func TestIsFiller(t *testing.T) {
	for want, texts := range map[bool][]string{
		true: {
			"A quick factual question that a direct answer settles", "A request that mentions the subject only in passing",
			"Work for which the user has already chosen a different tool", "直接回答即可的简单事实性问题", "只是顺带提到该主题的请求", "用户已选定其他工具的工作",
			"Simple questions that general knowledge can answer", "Casual conversation", "Another tool is better suited", "Trivial tasks", "Anything unrelated to the sea",
			"You need a different domain or tool outside this scope", "The task is unrelated to tide tables", "与本技能无关的一般问题",
			"Requests that mention tide table but are really about neighbouring subject",
		},
		false: {
			"Weather forecasts", "chat", "General questions about billing", "A quick factual question about Kubernetes", "Trivial edits", "Billing questions unrelated to the sea",
			"Requests that the `moon-phase` skill covers", "Tide charts for other planets", "Tide tables", "天气预报", "简单的账单问题",
		},
	} {
		for _, text := range texts {
			if trigger.IsFiller(text, "tide-table") != want {
				t.Errorf("%q: want %v", text, want)
			}
		}
	}
}

func TestHasBlank(t *testing.T) {
	for text, want := range map[string]bool{
		"Tides for <some harbour>": true, "Tides for <blank>": true, "关于<相邻主题>的请求": true,
		"Editing <canvas> elements": false, "Running `tide <harbour name>`": false, "Tables of < 5 rows or > 90": false, `A <div class="x"> tag`: false,
	} {
		if trigger.HasBlank(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
