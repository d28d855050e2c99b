package message

import "errors"

// Error is an error that can be told in any language.
type Error struct {
	Text  Text
	cause error
}

func (e *Error) Error() string { return e.Text.String() }

func (e *Error) Unwrap() error { return e.cause }

// Err fills the template and returns it as an error.
func (t *Template) Err(args ...string) error { return t.With(args...).Err() }

// Wrap is like Err, with the cause's text as one more, last argument.
func (t *Template) Wrap(cause error, args ...string) error {
	text := t.With(args...)
	text.args = append(text.args, FromError(cause))
	return &Error{Text: text, cause: cause}
}

// Err returns the text as an error.
func (t Text) Err() error { return &Error{Text: t} }

// FromError returns what an error says. Errors of the system and of libraries keep their own words.
func FromError(err error) Text {
	if known, ok := errors.AsType[*Error](err); ok && known.Error() == err.Error() {
		return known.Text
	}
	return Raw(err.Error())
}
