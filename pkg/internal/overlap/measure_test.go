package overlap

// firstSteps returns what is known of a pair after its sketch, and after its outline.
func firstSteps(a, b *profile) (sketch, outline measures) {
	va, vb := view{a, make([]mark, len(a.terms))}, view{b, make([]mark, len(b.terms))}
	sketch.sketch(&va, &vb)
	outline = sketch
	outline.outline(&va, &vb)
	return sketch, outline
}

// StepScores returns a pair's score after each step of measuring it.
func StepScores(p Pair) [3]int {
	sketch, outline := firstSteps(p.a, p.b)
	return [3]int{sketch.score(&weights), outline.score(&weights), p.Score}
}
