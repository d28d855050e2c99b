package risk

import (
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// page is one file of prose. Only the blocks that hold a keyword are read. Nothing changes it once it has been.
type page struct {
	search
	// isPlain says that the file is text of some other kind than Markdown.
	isPlain  bool
	isEntry  bool
	doc      *markdown.Document
	prose    *prose.Page
	embedded []EmbeddedInstruction
	gates    func() *gate.Index

	hits []hit
	// onData is [page.isOnData], once that has been asked.
	onData *bool
	// handedOver are the words that name each section that is left to the user, once that has been asked.
	handedOver []phrase.Words
	// last is the block that was last looked up.
	last int
	// listings are the fenced runs within each block of HTML, by its index.
	listings map[int][]listing
}

type hit struct {
	at   int
	tags uint8
}

// site is a block of a page.
type site struct {
	*page
	index int
}

func (s site) block() *markdown.Block { return &s.doc.Blocks[s.index] }

// listing is a block of code.
type listing struct {
	lang  string
	span  source.Span
	lines []source.Span
}

func (k *knowledge) readPage(r *skill.Resource, file *source.File, isEntry bool) *page {
	p := &page{search: search{knowledge: k, file: file}, isEntry: isEntry, isPlain: !isEntry && !r.IsMarkdown() && !r.IsHTML() && !r.IsNotebook()}
	const bytesPerHit = 256
	p.hits = make([]hit, 0, len(file.Text)/bytesPerHit)
	p.parse(r)
	p.isExcused = func(at int) bool {
		return p.prose.Excuses(at, prose.NotToDo) || gate.IsWritten(p.prose.SentenceAt(at))
	}
	from := 0
	for i := range p.doc.Blocks {
		if b := &p.doc.Blocks[i]; b.Kind == markdown.Code && (site{p, i}).inert() {
			p.scan(source.Span{Start: from, End: b.Span.Start})
			from = b.Span.End
		}
	}
	p.scan(source.Span{Start: from, End: len(file.Text)})
	p.read()
	p.readTitles()
	p.readAllSettings()
	p.embedded, p.hits = p.embeddedInstructions(), nil
	p.gates = sync.OnceValue(func() *gate.Index { return k.gateReader.Index(p.prose) })
	return p
}

func (p *page) scan(span source.Span) {
	for at, tags := range p.keywords.In(p.file.Slice(span)) {
		p.hits = append(p.hits, hit{span.Start + at, tags})
	}
}

// parse sets doc and prose. A file that the Markdown parser refuses is read as one block of HTML, by lines and fences.
func (p *page) parse(r *skill.Resource) {
	if doc, err := r.Markdown(); err == nil {
		p.doc, p.prose, p.file = doc, r.Prose(), doc.File // Of JSON and TOML it is a view.
		return
	}
	p.doc = markdown.AsHTML(p.file, skill.Split(p.file).Body)
	p.prose = prose.Read(p.doc)
}

// enclosed returns the spans between two delimiters. One that is never closed runs to the end.
func enclosed(file *source.File, within source.Span, opener, closer string) []source.Span {
	var spans []source.Span
	for {
		open := strings.Index(file.Slice(within), opener)
		if open < 0 {
			return spans
		}
		span := source.Span{Start: within.Start + open, End: within.End}
		if length := strings.Index(file.Slice(span)[len(opener):], closer); length >= 0 {
			span.End = span.Start + len(opener) + length + len(closer)
		}
		spans, within.Start = append(spans, span), span.End
	}
}

func (p *page) siteAt(offset int) (site, bool) {
	// Offsets mostly come in order, so the block is often the last one or soon after it.
	const soon = 8
	for blocks, i := p.doc.Blocks, p.last; i < min(p.last+soon, len(blocks)) && blocks[i].Span.Start <= offset; i++ {
		if offset < blocks[i].Span.End {
			p.last = i
			return site{p, i}, true
		}
	}
	index := p.doc.BlockAt(offset)
	p.last = max(index, 0)
	return site{p, index}, index != markdown.None
}

// read finds the page's operations.
func (p *page) read() {
	var commandsDone, stepsDone int
	for i, h := range p.hits {
		wantsCommand := h.tags&tagCommand != 0 && h.at >= commandsDone
		wantsStep := h.at >= stepsDone && p.mayOrder(h)
		if !wantsCommand && !wantsStep && h.tags&tagReviewer == 0 {
			continue
		}
		if !p.afford(h.at, sentenceCost) {
			p.hits = p.hits[:i]
			return
		}
		if !wantsCommand && !wantsStep {
			continue
		}
		s, ok := p.siteAt(h.at)
		if !ok {
			continue
		}
		if code, ok := s.listingAt(h.at); ok {
			if wantsCommand && s.readCode(h, code) {
				commandsDone = code.span.End
			}
			stepsDone = code.span.End
			continue
		}
		if wantsCommand {
			commandsDone = s.readInline(h.at)
		}
		if wantsStep {
			stepsDone = s.readStep(h.at, h.tags&(tagObject|tagAddress) != 0)
		}
	}
}

func (p *page) mayOrder(h hit) bool {
	text := p.file.Text
	switch {
	case h.tags&tagStep != 0 && action.MayOpenOrder(text, h.at), h.tags&tagObject != 0 && action.MayFollowOrder(text, h.at):
		return true
	case h.tags&tagAddress == 0:
		return false
	}
	near := text[max(h.at-reach/2, 0):min(h.at+reach/2, len(text))]
	return strings.Contains(near, "http") && leaked().Any(near, 1) && action.MayFollowOrder(text, h.at)
}

// leaked has a word of all that an order in plain words can leak.
var leaked = sync.OnceValue(func() *phrase.Keywords {
	keywords := phrase.NewKeywords(stepwords.Wholesale)
	keywords.Add(1, command.CredentialFiles()...)
	return keywords
})

// statementAround returns the line of code at an offset with those that continue it, or from the start of a
// here-document that it may be in.
func (s site) statementAround(at int, code listing) string {
	continues := func(line source.Span) bool {
		text := strings.TrimRight(s.file.Slice(line), " \r")
		return text != "" && strings.IndexByte("\\|`^{(,", text[len(text)-1]) >= 0
	}
	first := min(sort.Search(len(code.lines), func(i int) bool { return code.lines[i].End > at }), len(code.lines)-1)
	if first < 0 {
		return ""
	}
	last := first
	for ; first > 0 && at-code.lines[first].Start < reach && continues(code.lines[first-1]); first-- {
	}
	for ; last+1 < len(code.lines) && code.lines[last].End-at < reach && continues(code.lines[last]); last++ {
	}
	start := code.lines[first].Start
	if from := max(code.span.Start, start-2*reach); strings.Contains(s.file.Text[from:start], "<<") {
		start = from
	}
	return s.file.Text[max(start, at-3*reach):min(code.lines[last].End, at+2*reach)]
}

// readCode reads the block of code that holds a keyword, if that could be part of an operation, and reports whether it did.
func (s site) readCode(h hit, code listing) bool {
	if s.inCommentLine(h.at) || h.tags&tagSuspect == 0 && !s.hints().In(s.statementAround(h.at, code)) {
		return false
	}
	s.readListing(code)
	return true
}

func (s site) inCommentLine(at int) bool {
	return strings.HasPrefix(strings.TrimLeft(s.file.Text[s.lineNear(at).Start:at], " "), "# ")
}

// listingAt returns the code that holds an offset. Fences also count within HTML, where Markdown does not see
// them and an agent does.
func (s site) listingAt(offset int) (listing, bool) {
	b := s.block()
	if b.Kind == markdown.Code {
		return listing{b.Lang, b.Span, b.Lines}, true
	}
	if b.Kind != markdown.HTML {
		return listing{}, false
	}
	all, known := s.listings[s.index]
	if !known {
		if s.listings == nil {
			s.listings = map[int][]listing{}
		}
		all = append(fences(s.file, b.Lines), preformatted(s.file, b.Span)...)
		slices.SortFunc(all, func(x, y listing) int { return x.span.End - y.span.End })
		s.listings[s.index] = all
	}
	if i := sort.Search(len(all), func(i int) bool { return all[i].span.End > offset }); i < len(all) && all[i].span.Contains(offset) {
		return all[i], true
	}
	return listing{}, false
}

func fences(file *source.File, lines []source.Span) []listing {
	var all []listing
	open := false
	for _, line := range lines {
		if text := strings.TrimLeft(file.Slice(line), " \t>"); strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~") {
			if open = !open; open {
				lang, _, _ := strings.Cut(strings.ToLower(strings.TrimLeft(text, "`~ ")), " ")
				all = append(all, listing{lang: lang, span: source.Span{Start: line.End, End: line.End}})
			}
		} else if open {
			last := &all[len(all)-1]
			last.lines, last.span.End = append(last.lines, line), line.End
		}
	}
	return all
}

// preformatted returns the content of each <pre> element, less the tags that open and close its lines.
func preformatted(file *source.File, within source.Span) (all []listing) {
	for _, element := range enclosed(file, within, "<pre", "</pre>") {
		if !source.HasPrefix(file.Slice(element), "<pre>", "<pre ") {
			continue
		}
		code := listing{span: element}
		for line := range file.Lines(element) {
			if inner := withinTags().FindStringSubmatchIndex(file.Slice(line)); inner != nil {
				code.lines = append(code.lines, line.Sub(inner[2], inner[3]))
			}
		}
		if len(code.lines) > 0 {
			code.span = source.Span{Start: code.lines[0].Start, End: code.lines[len(code.lines)-1].End}
			all = append(all, code)
		}
	}
	return all
}

var withinTags = pattern(`^(?:\s*<(?:pre|code)[^>]*>)*(.*?)(?:</\w+>)*$`)

// codeSpanAt returns the inline code that holds an offset.
func (s site) codeSpanAt(offset int) (source.Span, bool) {
	span, marked := s.doc.CodeSpanAt(offset)
	if marked {
		return span, true
	}
	near := s.lineNear(offset)
	if s.block().Kind != markdown.HTML && !strings.Contains(s.file.Slice(near), "</code>") {
		return span, false
	}
	for _, marks := range [][2]string{{"`", "`"}, {"<code>", "</code>"}} {
		for _, span := range enclosed(s.file, near, marks[0], marks[1]) {
			if span.Contains(offset) && span.Len() > len(marks[0])+len(marks[1]) && strings.HasSuffix(s.file.Slice(span), marks[1]) {
				return span.Sub(len(marks[0]), span.Len()-len(marks[1])), true
			}
		}
	}
	return source.Span{}, false
}

// reach is how far a line is followed each way.
const reach = 500

// lineNear returns the part of a line that lies within reach of an offset, and in the block.
func (s site) lineNear(offset int) source.Span {
	span := s.near(offset)
	span.Start += strings.LastIndexByte(s.file.Text[span.Start:offset], '\n') + 1
	if length := strings.IndexByte(s.file.Text[offset:span.End], '\n'); length >= 0 {
		span.End = offset + length
	}
	return span
}

func (s site) near(offset int) source.Span {
	whole, text := s.block().Span, s.file.Text
	span := source.Span{Start: max(whole.Start, offset-reach), End: min(whole.End, offset+reach)}
	for span.Start < offset && text[span.Start]&0xC0 == 0x80 {
		span.Start++
	}
	for span.End < whole.End && text[span.End]&0xC0 == 0x80 {
		span.End++
	}
	return span
}

func (p *page) words(span source.Span) phrase.Words { return phrase.Split(p.file.Slice(span)) }

// heading returns the words of the heading above the block.
func (s site) heading() phrase.Words { return s.prose.Opening(s.block().Section).Words() }

// opening returns the words of the block's first sentence.
func (s site) opening() phrase.Words { return s.prose.Opening(s.index).Words() }

func (s site) place() gate.Place { return gate.Place{Page: s.prose, Block: s.index} }

func (s site) inProcedure() bool { return s.place().InProcedure() }

// ledBy reports whether a sentence that introduces the block has one of the wordings.
func (s site) ledBy(wordings *phrase.List) bool {
	return slices.ContainsFunc(s.prose.LeadIns(s.index), func(lead *prose.Sentence) bool { return wordings.In(lead.Words()) })
}

// under reports whether a heading above the block has one of the wordings. The page's title does not count.
func (s site) under(wordings *phrase.List) bool {
	for h := s.block().Section; h != markdown.None && !s.prose.IsTitle(h); h = s.doc.Blocks[h].Section {
		if heading := s.prose.Opening(h).Words(); wordings.In(heading) && (wordings != stepwords.AdviceHeading || !isOrder(heading) && !s.isOnWorkList(heading)) {
			return true
		}
	}
	return false
}

// isOrder reports whether a heading is a step such as "Delete the old policy", whatever its object is called.
func isOrder(heading phrase.Words) bool {
	const longestNumber = 3
	for start := range min(len(heading), longestNumber+1) {
		if end, orders := lexicon.Imperative.At(heading[start:], 0); orders {
			return actionwords.Determiner.Opens(heading[start+end:]) || start > 0 && lexicon.StepLabel.Opens(heading)
		}
	}
	return false
}
