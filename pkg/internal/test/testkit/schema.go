package testkit

import (
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// Validate checks a JSON document against one of the shared schemas, in a subtest that is skipped without them.
func Validate(t *testing.T, schema, document string) {
	t.Helper()
	t.Run(schema, func(t *testing.T) {
		compiler := jsonschema.NewCompiler()
		compiler.AssertFormat()
		compiled, err := compiler.Compile(SharedPath(t, "schemas/"+schema))
		if err != nil {
			t.Fatal(err)
		}
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(document))
		if err == nil {
			err = compiled.Validate(value)
		}
		if err != nil {
			t.Error(err)
		}
	})
}
