// Package reason names the tests that decide what becomes of an operation.
package reason

import "github.com/triggerlint/triggerlint/pkg/internal/base/message"

// Reason is the outcome of one test. The zero value is none.
type Reason struct {
	// Name is stable, in lower case with hyphens.
	Name string
	// Text is a clause, with no full stop.
	Text message.Text
}

// New declares a reason. Call it only while packages initialise.
func New(name, english, chinese string) Reason { return Reason{name, message.Fixed(english, chinese)} }

// Test is a predicate with the reason that it stands for.
type Test[T any] struct {
	Reason Reason
	Holds  func(T) bool
}

// First returns the reason of the first test that holds, or the zero value.
func First[T any](tests []Test[T], subject T) Reason {
	for _, test := range tests {
		if test.Holds(subject) {
			return test.Reason
		}
	}
	return Reason{}
}

// IsZero reports whether there is no reason.
func (r Reason) IsZero() bool { return r.Name == "" }
