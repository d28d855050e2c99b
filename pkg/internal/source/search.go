package source

import "strings"

// rarity ranks bytes from the most common in skills to the least. Any that is not listed is rarer still.
var rarity = func() (rank [256]uint8) {
	const common = " etaoinrs\nlcdu-pmh`fg.*b,y/w:v\"|k()_#"
	for b := range rank {
		rank[b] = uint8(len(common))
	}
	for i := range len(common) {
		rank[common[i]] = uint8(i) //nolint:gosec // The list is short.
	}
	return rank
}()

// Index is [strings.Index] for whole files. It skips to the part's rarest byte, not its first, which in prose
// is several times faster for a part that opens with a common letter.
func Index(text, part string) int {
	rare := 0
	for i := range len(part) {
		if rarity[part[i]] > rarity[part[rare]] {
			rare = i
		}
	}
	for at := rare; at < len(text) && part != ""; at++ {
		next := strings.IndexByte(text[at:], part[rare])
		if next < 0 {
			return -1
		}
		if at += next; strings.HasPrefix(text[at-rare:], part) {
			return at - rare
		}
	}
	if part == "" {
		return 0
	}
	return -1
}

// Contains reports whether a text holds any of some parts.
func Contains(text string, parts ...string) bool {
	for _, part := range parts {
		if Index(text, part) >= 0 {
			return true
		}
	}
	return false
}
