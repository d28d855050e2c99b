// Package secret finds credentials in text, and keeps them out of everything that the program prints.
//
// A text is given to [Remember] when it is read, and all output passes through [Mask] as it leaves. Code in between
// handles text as it is: a credential that was shortened, escaped, lower-cased or split into words is still recognised.
package secret

// Match is one credential, as a range of bytes.
type Match struct {
	Start, End int
	// Issuer names the service or the format that the credential's form belongs to, if any.
	Issuer string
	// PrivateKey says that the range is the opening line of a private key, which is safe to show.
	PrivateKey bool
}

// Find returns the credentials in a text, in order. Placeholders and well-known examples are not among them.
func Find(text string) []Match { return confirmed(text, candidates(text)) }

func confirmed(text string, possible []candidate) (found []Match) {
	for _, c := range possible {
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
