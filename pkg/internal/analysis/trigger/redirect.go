package trigger

// redirects reads a sentence such as "For X, use Y instead" or "Use Y for X", and reports whether it was one.
func (r *reader) redirects(from, to int) bool {
	start, stop, end := r.redirect(from, to)
	if start >= stop {
		return false
	}
	r.point(from, end, true)
	r.split(start, stop, Exclusion, false)
	r.cut(from, end)
	if end+1 < to {
		r.sentence(end+1, to, 0, ordinary)
	}
	return true
}

func (r *reader) isRedirect(from, to int) bool {
	start, stop, _ := r.redirect(from, to)
	return start < stop
}

// redirect returns the tokens that name the requests which a sentence sends elsewhere, and where that part of it ends.
func (r *reader) redirect(from, to int) (start, stop, end int) {
	if !r.is(from, condition|sends) || r.isFurtherReading(from, to) {
		return 0, 0, 0
	}
	for end = from; end < to && !r.is(end, semicolon); {
		end = r.next(end)
	}
	end = min(end, to)
	start, stop = r.redirected(from, end)
	return start, stop, end
}

// redirected returns the tokens that say which requests a sentence sends elsewhere.
func (r *reader) redirected(from, to int) (start, end int) {
	if r.is(from, sends) {
		name := r.target(from, to, r.saysInstead(from, to))
		if name < 0 || !r.saysInstead(name, to) && (!r.is(from, chooses) || !r.calledSkill(name) && (r.origin == Body || !r.compound(name))) {
			return 0, 0
		}
		for start = name + 1; start < to && r.is(start, skillNoun|instead); {
			start++
		}
		if !r.is(start, condition) || r.text[r.tokens[start].start:r.tokens[start].end] == "to" {
			return 0, 0
		}
		return start + 1, to
	}
	for i := from + 2; i < to; i = r.next(i) {
		if !r.is(i, sends) {
			continue
		}
		end = i
		for end > from && r.tokens[end-1].end-r.tokens[end-1].start == len("请") && end > i-2 && !r.is(end-1, comma|dash|colon) && r.tally.han > 0 {
			end--
		}
		name := r.target(i, to, r.origin != Body)
		named := name >= 0 && (r.origin != Body || r.calledSkill(name) || r.compound(name))
		if r.saysInstead(i, to) && !r.cued(i, anywhere) || named && (r.origin != Body || r.is(end-1, comma|dash|colon) || r.compound(name)) {
			return r.afterCondition(from), end
		}
	}
	return 0, 0
}

// isFurtherReading reports whether a sentence opens as "For more details" or "For example" do.
func (r *reader) isFurtherReading(from, to int) bool { return from+1 < to && r.is(from+1, further) }

func (r *reader) saysInsteadAnywhere(from, to int) bool {
	for i := from; i < to; i++ {
		if r.is(i, skillNoun) && r.is(i+1, instead) && r.saysInstead(i, to) {
			return true
		}
	}
	return false
}

func (r *reader) afterCondition(at int) int {
	if t := r.tokens[at]; r.text[t.start:t.end] == "对" || r.text[t.start:t.end] == "如" { // 对于, 如需, 如果
		return at + 2
	}
	return at + 1
}
