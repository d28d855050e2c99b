package command

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestALongReportIsMaskedWholeAndInOrder(t *testing.T) {
	token := "ghp_" + "q7Rw2mXc9Lb4Tn8Vd1Hs6Kj3Fy5Zp0GaEuWi"
	var got, want strings.Builder
	m := &masker{to: &got}
	for i := range 20_000 {
		line := strings.Repeat("x", i%300) + " " + token + "\n"
		if _, err := io.WriteString(m, line); err != nil {
			t.Fatal(err)
		}
		want.WriteString(line[:len(line)-37] + strings.Repeat("*", 36) + "\n")
	}
	if err := m.finish(); err != nil || got.String() != want.String() {
		t.Errorf("error %v; %d bytes of %d, starting %q", err, got.Len(), want.Len(), got.String()[:60])
	}
}

func TestAFailedPieceFailsTheReport(t *testing.T) {
	reader, writer := io.Pipe()
	_ = reader.Close()
	m := &masker{to: writer}
	_, _ = io.WriteString(m, strings.Repeat("a line\n", 200_000))
	if err := m.finish(); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
