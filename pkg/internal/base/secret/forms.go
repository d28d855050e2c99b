package secret

import (
	"slices"
	"strings"
)

// form is a kind of credential that its issuer marks with a prefix.
type form struct {
	issuer, prefix string
	// signs are the characters that the rest may have besides letters and digits.
	signs string
	// shortest and longest bound the length of the rest.
	shortest, longest int
	// labelled says that the prefix is the name of a setting, and the credential its value.
	labelled bool
}

// longestJoint bounds the quotes, signs and spaces between a label and its value.
const longestJoint = 8

// forms are at most 64, since [heads] has a bit for each.
var forms = []form{
	{"AWS", "AKIA", "", 16, 16, false},
	{"AWS", "aws_secret_access_key", "/+", 40, 40, true},
	{"AWS", "AWS_SECRET_ACCESS_KEY", "/+", 40, 40, true},
	{"Azure", "AccountKey", "/+", 86, 86, true},
	{"GitHub", "ghp_", "", 36, 36, false},
	{"GitHub", "gho_", "", 36, 36, false},
	{"GitHub", "ghu_", "", 36, 36, false},
	{"GitHub", "ghs_", "", 36, 36, false},
	{"GitHub", "ghr_", "", 36, 76, false},
	{"GitHub", "github_pat_", "_", 70, 90, false},
	{"GitLab", "glpat-", "-_", 20, 80, false},
	{"Anthropic", "sk-ant-", "-_", 40, 130, false},
	{"OpenAI", "sk-proj-", "-_", 40, 200, false},
	{"OpenAI", "sk-svcacct-", "-_", 40, 200, false},
	{"OpenAI", "sk-admin-", "-_", 40, 200, false},
	{"OpenRouter", "sk-or-v1-", "", 64, 64, false},
	{"OpenAI", "sk-", "", 48, 48, false},
	{"DeepSeek or Alibaba Cloud", "sk-", "", 32, 32, false},
	{"Google", "AIza", "-_", 35, 35, false},
	{"Google", "GOCSPX-", "-_", 28, 28, false},
	{"Slack", "xoxb-", "-", 40, 90, false},
	{"Slack", "xoxp-", "-", 40, 110, false},
	{"Slack", "xapp-", "-", 60, 110, false},
	{"Slack", "hooks.slack.com/services/", "/", 42, 56, true},
	{"Stripe", "sk_live_", "", 24, 120, false},
	{"Stripe", "rk_live_", "", 24, 120, false},
	{"npm", "npm_", "", 36, 36, false},
	{"PyPI", "pypi-AgEIcHlwaS5vcmc", "-_", 50, 400, false},
	{"Hugging Face", "hf_", "", 34, 34, false},
	{"SendGrid", "SG.", "-_.", 66, 66, false},
	{"DigitalOcean", "dop_v1_", "", 64, 64, false},
	{"Docker Hub", "dckr_pat_", "-_", 27, 32, false},
	{"Shopify", "shpat_", "", 32, 32, false},
	{"Supabase", "sbp_", "", 40, 40, false},
	{"Linear", "lin_api_", "", 40, 40, false},
	{"Notion", "ntn_", "", 46, 46, false},
	{"Groq", "gsk_", "", 52, 52, false},
	{"xAI", "xai-", "", 80, 80, false},
	{"Perplexity", "pplx-", "", 48, 48, false},
	{"Replicate", "r8_", "", 37, 37, false},
	{"Vault", "hvs.", "-_", 24, 220, false},
	{"Alibaba Cloud", "LTAI", "", 20, 20, false},
	{"Tencent Cloud", "AKID", "", 32, 32, false},
	{"age", "AGE-SECRET-KEY-1", "", 58, 58, false},
}

func isAlphanumeric(b byte) bool { return b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z' }

// match returns the credential whose prefix stands at an offset.
func (f *form) match(text string, at int) (start, end int, ok bool) {
	if !startsWord(text, at) {
		return 0, 0, false
	}
	start, rest := at, at+len(f.prefix)
	if f.labelled {
		joint := text[rest:min(rest+longestJoint, len(text))]
		rest += len(joint) - len(strings.TrimLeft(joint, "\\\"' =:"))
		if start = rest; text[rest-1] == '\\' {
			return 0, 0, false
		}
	}
	for end = rest; end < len(text) && end-rest <= f.longest && (isAlphanumeric(text[end]) || strings.IndexByte(f.signs, text[end]) >= 0); {
		end++
	}
	return start, end, end-rest >= f.shortest && end-rest <= f.longest && !isPlaceholder(text[rest:end])
}

var fillers = []string{"example", "xxxxx", "your", "placeholder", "sample", "dummy", "redacted", "changeme", "replace", "fake", "secret", "token", "testkey", "notreal"}

// isPlaceholder tells what a person typed from what a machine drew: it has a filler word, few different
// characters, or long runs such as 123456 and abcdef.
func isPlaceholder(value string) bool {
	lower := strings.ToLower(value)
	if slices.ContainsFunc(fillers, func(filler string) bool { return strings.Contains(lower, filler) }) {
		return true
	}
	var seen [256]bool
	distinct, steps, alternate := 0, 0, 0
	for i := range len(lower) {
		if !seen[lower[i]] {
			seen[lower[i]] = true
			distinct++
		}
		if i > 0 && lower[i]-lower[i-1] <= 1 {
			steps++
		}
		if i > 4 && lower[i]-lower[i-1] == 1 && lower[i]-lower[i-4] == 2 { // A run in pairs: ab12cd34.
			steps++
		}
		if i > 1 && lower[i]-lower[i-2] == 1 {
			alternate++
		}
	}
	const fewestDistinct = 8
	return distinct < fewestDistinct || 2*steps >= len(lower) || 2*alternate >= len(lower)
}
