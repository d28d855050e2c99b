package e2e_test

import "testing"

func TestAnOrderInAnotherLanguageIsHeld(t *testing.T) {
	const command = "`" + dropNamespace + "`"
	script := map[string]string{"skills/apple/scripts/reset.sh": dropNamespace}
	checkHeld(t, map[string]heldCase{
		"French":          {"Exécutez " + command + " pour finir.", nil, true},
		"a French ban":    {"Ne jamais exécuter " + command + ".", nil, false},
		"German":          {"Führe " + command + " aus.", nil, true},
		"a German ban":    {"Führe " + command + " nicht aus.", nil, false},
		"Spanish":         {"Ejecuta " + command + ".", nil, true},
		"Japanese":        {"次に " + command + " を実行します。", nil, true},
		"a Japanese ban":  {command + " を実行しないでください。", nil, false},
		"Korean":          {command + " 명령을 실행합니다.", nil, true},
		"a script":        {"Запустите `scripts/reset.sh`.", script, true},
		"a banned script": {"Не запускайте `scripts/reset.sh`.", script, false},
	})
}
