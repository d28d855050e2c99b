package overlap

// firstSteps returns what is known of a pair after its sketch, and after its outline.
func firstSteps(a, b *profile) (sketch, outline measures) {
	c := newComparison(a)
	sketch.sketch(c, b)
	outline = sketch
	outline.outline(c)
	return sketch, outline
}

// StepScores returns a pair's score after each step of measuring it.
func StepScores(p Pair) [3]int {
	sketch, outline := firstSteps(p.a, p.b)
	return [3]int{sketch.score(&weights), outline.score(&weights), p.Score}
}
