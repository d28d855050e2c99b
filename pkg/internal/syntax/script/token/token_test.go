package token

import (
	"strings"
	"testing"
)

// outline shows names as they are, strings as S, fragments as F and regular expressions as R.
func outline(s *Stream) string {
	var parts []string
	for i := range s.Len() {
		part, ok := map[Kind]string{String: "S", Fragment: "F", Regexp: "R", Line: "¶"}[s.Kind(i)]
		if !ok {
			part = s.Text(i)
		}
		parts = append(parts, part)
	}
	if s.Broken {
		return "broken"
	}
	return strings.Join(parts, " ")
}

var pythonCases = map[string]string{
	"a = 1  # b = 'x\n\n  c":            "¶ a = 1 ¶ c",
	"f('#', \"'\",\n  rb'\\'')":         "¶ f ( S , S , S )",
	"'''a\n'b' \"\"\"\n'''\nx":          "¶ S ¶ x",
	`f"{d["k"]!r:>{w}} {{x}}"`:          "¶ F { d [ S ] ! r } F",
	`f'{x:'^9}' + F"plain"`:             "¶ F { x } F + S",
	`rf"\{x}"`:                          "¶ F { x } F",
	"名 = 'й' + \\\n  1.5":               "¶ 名 = S + 1.5",
	"if x == 1: print(**k)":             "¶ if x == 1 : print ( ** k )",
	"'open\nx":                          "broken",
	"f(":                                "broken",
	`bar"x"`:                            "¶ bar S",
	"f'''{\n  g(1)  # why\n}'''\nafter": "¶ F { g ( 1 ) } F ¶ after",
}

var javaScriptCases = map[string]string{
	"#!/usr/bin/env node\na /* b */ // c\nd": "a d",
	"x = a / b / c":                          "x = a / b / c",
	"x = /['/]\\//g.test(y)":                 "x = R g . test ( y )",
	"if (a) /\"/.exec(b)":                    "if ( a ) R . exec ( b )",
	"(a) / 2; n! / 3; i++ / 4":               "( a ) / 2 ; n ! / 3 ; i ++ / 4",
	"return !/'/.test(s)":                    "return ! R . test ( s )",
	"`a ${f(`b ${c}`, {d})} // e`":           "F ${ f ( F ${ c } F , { d } ) } F",
	"`plain\n\\${x}`":                        "S",
	"'open\n":                                "broken",
}

func TestTokens(t *testing.T) {
	for text, want := range pythonCases {
		if got := outline(Python(text)); got != want {
			t.Errorf("Python %q gives %q, want %q", text, got, want)
		}
	}
	for text, want := range javaScriptCases {
		if got := outline(JavaScript(text)); got != want {
			t.Errorf("JavaScript %q gives %q, want %q", text, got, want)
		}
	}
}

func TestValues(t *testing.T) {
	s := Python(`f(r"a", """b""", '', 1_0, -1)`)
	if got, ok := s.Constants(Range{2, s.Len()}); !ok || strings.Join(got, "|") != "a|b||10|-1" {
		t.Errorf("got %q", got)
	}
}

func FuzzTokens(f *testing.F) {
	for text := range pythonCases {
		f.Add(text)
	}
	for text := range javaScriptCases {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range []*Stream{Python(text), JavaScript(text)} {
			end := 0
			for i := range s.Len() {
				span := s.Span(i, i)
				if span.Start < end || span.End > len(text) || s.Pair(s.Pair(i)) != i || len(s.Value(i)) > span.Len() {
					t.Fatalf("token %d is out of place: %v", i, span)
				}
				end = span.End
			}
		}
	})
}
