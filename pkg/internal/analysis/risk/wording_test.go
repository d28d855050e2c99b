package risk

import "testing"

func TestEveryListCompiles(t *testing.T) {
	for name := range wordings() {
		if list(name) == nil {
			t.Errorf("%s is empty", name)
		}
	}
}
