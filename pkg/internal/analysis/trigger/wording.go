package trigger

// Slots that several wordings share. [lexicon.compile] explains the notation.
const (
	self     = " this_skill|this_command|this_tool|the_skill|these_skills|this|it|me"
	itself   = "this_skill|this|it? "
	never    = "do_not|don't|dont|never|must_not|should_not|shouldn't"
	invoke   = " use|trigger|activate|invoke|load|apply|call|run|reach_for"
	occasion = " for|when|whenever|if|on|to|in|before|after|during|while|with|as|once|any_time|anytime|:|："
	selfZH   = " 此技能|本技能|该技能|这个技能|此skill|本skill|它?"
)

// wordings are the ways in which people announce triggers and exclusions.
var wordings = []struct {
	kind     Kind
	use      use
	patterns []string
}{
	{Exclusion, anywhere, []string{
		never + invoke + self + " directly|alone|just|merely|only?" + occasion + "|unless",
		never + " use|trigger|activate|invoke just|merely? for|when|if|on|to|unless|:|：",
		itself + "should_not|shouldn't|must_not|is_not_to|not_to|should_never be used|triggered|invoked|activated" + occasion,
		itself + "is_not|isn't|not intended|meant|suitable|designed|appropriate|applicable|suited|needed|used|recommended|triggered for|to|when|if|by|:",
		"not for|when|compatible_with|to_be_confused_with",
		"this_skill|this|it is_not|isn't for",
		itself + "does_not|doesn't|will_not|won't cover|handle|apply_to|apply_when|trigger|activate|address for|when|if|on?",
		"不适用|不适合|不用于|不应用于|不要用于|请勿用于|勿用于|不可用于|不得用于|不负责|不涵盖 于|用于|场景|情况|范围?",
		"不要|请勿|勿|不应 将" + selfZH + " 用于",
		"不触发 条件|场景? :|：",
	}},
	{Exclusion, opening, []string{
		"skip|avoid|avoid_using" + self + "? entirely? for|when|if",
		"never for",
		itself + "is? unsuitable|unsuited|inappropriate|unfit for|when|if|to",
		itself + "can't|cannot|can_not|is_unable_to|unable_to handle|cover|do|process|help_with|be_used_for|be_used_to|be_used_with",
		"it's|it_is not intended|meant|suitable|designed? for",
		"distinct|separate from",
		"use_something_else|use_another_skill|look_elsewhere for|when|if",
		itself + "excludes",
		"this_skill does_not|doesn't|cannot|will_not|is_not",
		"does_not|doesn't|not_a_replacement_for|not_a_substitute_for",
		"本技能|此技能? 不处理|不包括|不包含|不支持",
	}},
	{Exclusion, title, []string{
		"when|where not|never to use|trigger|activate|invoke|apply|load" + self + "?",
		"when to not_use|avoid|skip" + self + "?",
		"when to use something_else|another_skill|other_skills|a_different_skill instead?",
		"when" + self + " does_not_apply|doesn't_apply|is_not_the_right_fit|is_not_appropriate|should_not_be_used",
		never + " use|trigger|activate|invoke" + self + "?",
		"what" + self + " does_not|doesn't|will_not|won't|cannot|is_not|isn't do|cover|handle|support|for?",
		"what it's|this_skill's not for?",
		"what not to use" + self + " for",
		"what" + self + " can't do|cover|handle",
		"what's|what_is? out_of_scope|out-of-scope|not_in_scope|not_covered",
		"exclusions|exclusion|non-goals|non_goals|non-triggers|anti-triggers|negative_triggers|anti-use_cases|non-use_cases|not_applicable",
		"consider|use|prefer|choose alternatives|an_alternative|other_tools|another_tool|something_else instead? when|if|for?",
		"poor|bad|not_a_good|not_a fit|fits|use_cases for?",
		"何时|什么时候 不|不要|不应|不该|不应该|不宜 使用|用|激活|触发|启用|适用" + selfZH,
		"不适用|不适合|不使用|不触发|禁用|排除 的? 场景|情况|时机|范围|条件|项",
		"不要使用|请勿使用|超出范围|范围之外|范围外|不在范围内|非目标",
	}},
	{Exclusion, closing, []string{
		"is|are|falls|fall out_of_scope|out-of-scope|not_in_scope|outside_the_scope|beyond_the_scope|outside_this_skill's_scope for_this_skill|of_this_skill|here?",
		", then? this_skill does_not|doesn't apply",
		"时|情况下 ,|，? 请? 不要|勿|不应|不 单独? 使用|触发|激活|调用|适用" + selfZH,
	}},
	{Trigger, anywhere, []string{
		"use|trigger|activate|invoke|load|apply|reach_for|consult" + self + " only|proactively|directly|especially|first|even|also?" + occasion,
		"use|used|trigger|triggers|triggered|activate|activates|activated|invoke|invoked|applies|fires " +
			"only|proactively|automatically|especially? when|whenever|if",
		itself + "should_be|must_be|is|can_be used|triggered|invoked|activated|loaded proactively|only?" + occasion,
		"questions|requests|phrases|prompts|queries like|such_as",
		"适用于|适合用于|适合于|适用场景|使用场景|触发词|触发条件|触发场景|触发短语",
	}},
	{Trigger, opening, []string{
		"also|always|only|must? use|invoke|activate|load|apply|trigger only|proactively|immediately?" + occasion,
		"also? triggers|triggered|activates|activated|auto-activates|fires|applies automatically? on|for|by|with|to|include|includes|:",
		"useful|ideal|best|good|perfect|designed|intended|suitable|helpful|recommended|best_used|used for|when",
		"when|whenever|当|用于|适合",
		"use this_skill",
		"使用此技能|使用本技能|使用该技能",
		"keywords|关键词 :|：",
		"run|call|required|essential|needed when|whenever|before|after",
	}},
	{Trigger, weak, []string{"when|whenever|before|anytime|any_time", "if you|the_user|a_user|someone"}},
	{Trigger, title, []string{
		"when|where to use|trigger|activate|invoke|apply|load|run|offer|reach_for" + self + "?",
		"when" + self + " applies|activates|triggers|is_used|should_be_used|is_invoked|fires",
		"when should_i|should_you|do_i|you_should use" + self + "?",
		"what" + self + " is_for",
		"example|common|typical|skill|activation? triggers|trigger|trigger_phrases|trigger_conditions|trigger_keywords|trigger_words|trigger_terms|trigger_examples",
		"common|typical|good|ideal|primary|example? use_cases|usage_scenarios",
		"activation|activation_criteria|activation_conditions|in_scope|good_fit|user_phrases_that_trigger_this_skill",
		"何时|什么时候 使用|用|激活|触发|启用|调用|应用" + selfZH,
		"适用|使用|触发|激活|应用|启用 场景|时机|条件|范围|情况|词|判断",
	}},
	{Trigger, closing, []string{
		"时|情况下 ,|，? 请|应|自动? 使用|触发|激活|调用|启用" + selfZH,
	}},
	{0, context, []string{
		"overview|purpose|about|introduction|summary|description|applicability|routing|limitations|known_limitations|usage",
		"skill|variant|task|role|version|platform? scope|boundaries|boundary and|&? boundaries|limits|limitations|guardrails?",
		"what" + self + " does|covers|is",
		"概述|简介|目的|用途|范围|边界|能力边界|限制",
	}},
	{0, related, []string{"related|sibling|companion|other|complementary|adjacent skills|skill", "相关技能"}},
	{0, subject, []string{
		"the|a? user|users|someone|you|they explicitly? " +
			"asks_to|ask_to|asks_for|ask_for|asks_about|ask_about|wants_to|want_to|needs_to|need_to|mentions|mention|says|say|requests",
		"asked to|for|about",
	}},
}
