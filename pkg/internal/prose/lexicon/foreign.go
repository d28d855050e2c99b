package lexicon

import "strings"

// Forms are in lower case, and are looked for within a sentence's text. A "_" is the edge of a word.
var (
	// ForeignOrders say to run or follow something, in the languages that skills are most often written in besides
	// English and Chinese.
	ForeignOrders = forms(`_exécutez_ _exécuter_ _lancez_ _lancer_ _suivez_ _suivre_ _führe_ _führen_sie_ _ausführen_ _auszuführen_ _befolge
		_ejecuta_ _ejecute_ _ejecutar_ _ejecutá_ _sigue_ _siga_ _executar_ _rode_ _rodar_ _esegui_ _eseguire_ _segui_ _voer_ _uitvoeren_ _volg_
		_uruchom_ _wykonaj_ _çalıştır_ _çalıştırın_ _jalankan_ _ikuti_ _chạy_ _làm_theo_ _запусти _выполни _следуй _виконай
		を実行 に従 실행한다 실행합니다 실행하세요 실행하고 실행하여 실행해 _실행_ 따른다 따르세요`)
	// ForeignDenials deny in those languages.
	ForeignDenials = forms(`_ne_ _n_ _jamais_ _nicht_ _nie_ _niemals_ _nunca_ _no_ejecut _no_sig _não_ _non_ _mai_ _niet_ _nooit_ _asla_ _jangan_ _tidak_
		_không_ _đừng_ _не_ _никогда_ _нельзя_ ない ません せず はなら 禁止 금지 않 마세요 _말_ 말고 마라`)
)

func forms(text string) []string {
	all := strings.Fields(text)
	for i, form := range all {
		all[i] = strings.ReplaceAll(form, "_", " ")
	}
	return all
}
