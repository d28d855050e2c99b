// Package secret finds credentials in text and masks them, so that no output repeats one.
package secret

// Match is one credential, as a range of bytes.
type Match struct {
	Start, End int
	// Issuer names the service or the format that the credential's form belongs to.
	Issuer string
	// PrivateKey says that the range is the opening line of a private key, which is safe to show.
	PrivateKey bool
}

// Find returns the credentials in a text, in order. Placeholders and well-known examples are not among them.
func Find(text string) []Match {
	var found []Match
	for _, c := range candidates(text) {
		if len(found) > 0 && c.at < found[len(found)-1].End {
			continue
		}
		if !c.PrivateKey {
			found = append(found, c.Match)
		} else if key, ok := privateKeyAt(text, c.at); ok && key.real(text) {
			found = append(found, Match{key.start, key.body, "PEM", true})
		}
	}
	return found
}

// Redact masks every credential but for its first characters, and the whole body of a private key. Only ASCII
// letters, digits and signs are replaced, each by "*", so offsets still hold and JSON stays valid.
func Redact(text string) string {
	const shown = 4
	var masked []byte
	mask := func(start, end int) {
		if masked == nil {
			masked = []byte(text)
		}
		for i := start; i < end; i++ {
			masked[i] = '*'
		}
	}
	for _, c := range candidates(text) {
		if !c.PrivateKey {
			mask(c.Start+shown, c.End)
		} else if key, ok := privateKeyAt(text, c.at); ok {
			for _, line := range key.lines {
				mask(line[0], line[1])
			}
		}
	}
	if len(text) <= longestExcerpt {
		strayKeyLines(text, mask)
	}
	if masked == nil {
		return text
	}
	return string(masked)
}
