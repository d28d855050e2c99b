package message

import "strings"

// Lang is a language of the catalogue.
type Lang string

// The languages that triggerlint speaks.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

var errLang = New("unknown language \"{0}\": use en or zh", "未知语言“{0}”：请使用 en 或 zh")

// ParseLang reads a language tag such as "zh" or "zh_CN.UTF-8".
func ParseLang(tag string) (Lang, error) {
	primary := strings.ToLower(tag)
	if end := strings.IndexAny(primary, "_-.@"); end >= 0 {
		primary = primary[:end]
	}
	if lang := Lang(primary); lang == English || lang == Chinese {
		return lang, nil
	}
	return English, errLang.Err(tag)
}

// FromLocale picks the language from the locale variables, in their POSIX order.
func FromLocale(getenv func(string) string) Lang {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if tag := getenv(name); tag != "" {
			lang, _ := ParseLang(tag) // A locale that we do not speak gets English.
			return lang
		}
	}
	return English
}
