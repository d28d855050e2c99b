package message

var (
	comma     = New("{0}, {1}", "{0}、{1}")
	and       = New("{0} and {1}", "{0} 和 {1}")
	sentences = New("{0} {1}", "{0}{1}")
)

// The ways to join two texts, whose punctuation differs between the languages.
var (
	Labelled  = New("{0}: {1}", "{0}：{1}")
	Bracketed = New("{0} ({1})", "{0}（{1}）")
	Semicolon = New("{0}; {1}", "{0}；{1}")
)

// List joins texts as "a, b and c".
func List(items ...Text) Text {
	if len(items) < 2 {
		return fold(comma, items)
	}
	return and.Of(fold(comma, items[:len(items)-1]), items[len(items)-1])
}

// Names joins strings as "a, b and c".
func Names[S ~string](names []S) Text {
	items := make([]Text, len(names))
	for i, name := range names {
		items[i] = Raw(string(name))
	}
	return List(items...)
}

// Sentences joins whole sentences, leaving out empty ones.
func Sentences(items ...Text) Text { return fold(sentences, items) }

func fold(pair *Template, items []Text) Text {
	var joined Text
	for _, item := range items {
		switch {
		case item.IsZero():
		case joined.IsZero():
			joined = item
		default:
			joined = pair.Of(joined, item)
		}
	}
	return joined
}

var choices = New("{0}; the choices are {1}", "{0}；可选值为 {1}")

// WithChoices ends a complaint about an unknown word with the known ones, if they are few.
func WithChoices[S ~string](complaint Text, known []S) Text {
	const longestList = 14
	if len(known) > 0 && len(known) <= longestList {
		return choices.Of(complaint, Names(known))
	}
	return complaint
}
