package e2e_test

import "testing"

func TestAFunctionIsReachedByAnyNameThatItIsImportedUnder(t *testing.T) {
	type tree = map[string]string
	const (
		python, node = "Run `python tools/a.py`.", "Run `node tools/a.js`."
		function     = "import os\ndef wipe():\n    os.system('" + dropNamespace + "')"
		class        = "import os\nclass Store:\n    def wipe(self):\n        os.system('" + dropNamespace + "')"
		script       = "const {execSync} = require('child_process')\nfunction wipe() {\n  execSync('" + dropNamespace + "')\n}\n"
		factory      = "from c import Store\ndef make():\n    return Store()"
	)
	checkHeld(t, map[string]heldCase{
		"an alias":           {python, tree{"tools/a.py": "from b import wipe as reset\nreset()", "tools/b.py": function}, true},
		"an unused alias":    {python, tree{"tools/a.py": "from b import wipe as reset", "tools/b.py": function}, false},
		"a package":          {python, tree{"tools/a.py": "from p import wipe\nwipe()", "tools/p/__init__.py": "from .b import wipe", "tools/p/b.py": function}, true},
		"a star":             {python, tree{"tools/a.py": "import p\np.wipe()", "tools/p/__init__.py": "from .b import *", "tools/p/b.py": function}, true},
		"a namesake":         {python, tree{"tools/a.py": "import b\ndef wipe():\n    pass\nwipe()", "tools/b.py": "import c", "tools/c.py": function}, false},
		"a method":           {python, tree{"tools/a.py": "from b import make\nmake().wipe()", "tools/b.py": factory, "tools/c.py": class}, true},
		"another method":     {python, tree{"tools/a.py": "from b import make\nmake().read()", "tools/b.py": factory, "tools/c.py": class}, false},
		"a call on require":  {node, tree{"tools/a.js": "require('./b').wipe()", "tools/b.js": script + "module.exports = {wipe}"}, true},
		"the default export": {node, tree{"tools/a.js": "const reset = require('./b')\nreset()", "tools/b.js": script + "module.exports = wipe;"}, true},
		"an index":           {node, tree{"tools/a.js": "import {wipe} from './b.js'\nwipe()", "tools/b.js": "export * from './c.js'", "tools/c.js": script}, true},
		"sourced twice":      {"Run `sh tools/a.sh`.", tree{"tools/a.sh": ". ./b.sh\nwipe", "tools/b.sh": ". ./c.sh", "tools/c.sh": "wipe() {\n  " + dropNamespace + "\n}"}, true},
	})
}
