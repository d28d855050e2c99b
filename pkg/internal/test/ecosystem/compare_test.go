package main

import "testing"

func TestARewordedFindingIsNoDifferenceAndEveryHoldIsShown(t *testing.T) {
	at := func(rule, severity string, line int, message string) finding {
		return finding{Rule: rule, Severity: severity, Path: "a.md", Line: line, Message: message}
	}
	all := compare("shop",
		[]finding{at("link", "major", 1, "old words"), at("link", "major", 2, "b"), at("wipe", "hold", 3, "c"), at("wipe", "hold", 4, "d")},
		[]finding{at("link", "major", 1, "new words"), at("link", "minor", 2, "b"), at("link", "major", 5, "e"), at("link", "major", 6, "f")})
	const want = `| Rule | Lost | Gained | Regraded |
|---|---|---|---|
| link | 0 | 2 | 1 |
| wipe | 2 | 0 | 0 |

## link: gained

- shop/a.md:5 major "e" ""

## link: regraded

- shop/a.md:2 major → minor "b" ""

## wipe: lost

- shop/a.md:3 hold "c" ""
- shop/a.md:4 hold "d" ""
`
	if got := render(all, 1); got != want || !lostAHold(all) {
		t.Errorf("got:\n%s", got)
	}
}
