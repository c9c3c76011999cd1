// One small project, written out for each runner. `twice` has the bug, and `half` is sound.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { requireProgram } from '@flowpawl/testkit';

export const BUGGY = { twice: 'n + 2', half: 'n / 2' };
export const FIXED = { ...BUGGY, twice: 'n * 2' };
export const halves = ['halves', 'half(8)', 4];
export const twiceTwo = ['twice_two', 'twice(2)', 4];
export const twiceFive = ['twice_five', 'twice(5)', 10];
export const neverPassed = ['never_passed', 'half(2)', 7];

const MODULES = {
  '.gitignore': 'node_modules\n',
  node_modules: { link: fileURLToPath(new URL('../node_modules', import.meta.url)) },
};

export const jsCode = ({ twice, half }) => `exports.twice = (n) => ${twice};\nexports.half = (n) => ${half};\n`;

function js(script, head, each) {
  return () => ({
    fixed: { ...MODULES, 'package.json': { name: 'sums', scripts: { test: script } } },
    code: (code) => ({ 'src/sums.js': jsCode(code) }),
    tests: (name, cases, broken) => ({
      [`test/${name}.test.${head.includes('import') ? 'mjs' : 'js'}`]: `${head}\n${broken ? '((' : ''}\n${cases.map(each).join('\n')}\n`,
    }),
  });
}

const REQUIRES = "const assert = require('node:assert');\nconst { half, twice } = require('../src/sums.js');";
const asserting =
  (word) =>
  ([name, call, want]) =>
    `${word}('${name}', () => { assert.strictEqual(${call}, ${want}); });`;

const pyCode = ({ twice, half }) => `def twice(n):\n    return ${twice}\n\n\ndef half(n):\n    return ${half}\n`;
const pyCase = (base) => (name, cases, broken) => ({
  [`tests/test_${name}.py`]: `${base}\nfrom sums import half, twice\n${broken ? '((' : ''}\n\nclass Sums(TestCase):\n${cases
    .map(([title, call, want]) => `    def test_${title}(self):\n        self.assertEqual(${call}, ${want})\n`)
    .join('\n')}`,
});
export const python = (test) => join(dirname(requireProgram('pytest', test)), 'python');

const java = (command, fixed, env) => ({
  command,
  env,
  fixed: { '.gitignore': 'target\nbuild\n.gradle\n', ...fixed },
  code: ({ twice, half }) => ({
    'src/main/java/Sums.java': `class Sums {\n  static int twice(int n) { return ${twice}; }\n  static int half(int n) { return ${half}; }\n}\n`,
  }),
  tests: (name, cases, broken) => ({
    [`src/test/java/${name}Test.java`]: `public class ${name}Test {${broken ? '((' : ''}\n${cases
      .map(
        ([title, call, want]) =>
          `  @org.junit.Test public void ${title}() { org.junit.Assert.assertEquals(${want}, Sums.${call}); }\n`,
      )
      .join('')}}\n`,
  }),
});

export const KITS = {
  'node:test': js('node --test', `${REQUIRES}\nconst test = require('node:test');`, asserting('test')),
  'node:test on Node 24': (test) => ({
    ...KITS['node:test'](),
    command: [requireProgram('node24', test), '--test', '--test-reporter', 'dot'],
  }),
  vitest: js(
    'vitest',
    "import assert from 'node:assert';\nimport { test } from 'vitest';\nimport { half, twice } from '../src/sums.js';",
    asserting('test'),
  ),
  jest: js('NODE_OPTIONS=--no-warnings jest --bail', REQUIRES, asserting('test')),
  mocha: js('mocha --bail --reporter dot', REQUIRES, asserting('it')),
  'mocha inside another program': js(
    `node -e "m = new (require('mocha').Mocha)(); for (f of fs.readdirSync('test')) m.addFile('test/' + f); m.run((n) => process.exit(n))"`,
    REQUIRES,
    asserting('it'),
  ),
  'node:test inside another program': () => {
    const kit = KITS['node:test']();
    const runner =
      "const files = require('node:fs').readdirSync('test').map((name) => `test/${name}`);\nrequire('node:test').run({ files }).on('test:fail', () => { process.exitCode = 1; }).resume();";
    return { ...kit, command: [process.execPath, 'run.js'], fixed: { 'run.js': runner } };
  },
  tape: js(
    'tape test/*.js | cat',
    `${REQUIRES}\nconst test = require('tape');`,
    ([name, call, want]) => `test('${name}', (t) => { t.equal(${call}, ${want}); t.end(); });`,
  ),
  pytest: (test) => ({
    command: [python(test), '-m', 'pytest', '-x'],
    fixed: { 'pyproject.toml': '[tool.pytest.ini_options]\nfilterwarnings = ["error"]\n' },
    code: (code) => ({ 'sums.py': pyCode(code) }),
    tests: (name, cases, broken) => ({
      [`tests/test_${name}.py`]: `from sums import half, twice\n${broken ? '((' : ''}\n${cases
        .map(([title, call, want]) => `\ndef test_${title}():\n    assert ${call} == ${want}\n`)
        .join('\n')}`,
    }),
  }),
  unittest: (test) => ({
    command: [python(test), '-m', 'unittest'],
    fixed: { 'tests/__init__.py': '' },
    code: (code) => ({ 'sums.py': pyCode(code) }),
    tests: pyCase('from unittest import TestCase'),
  }),
  Django: (test) => ({
    command: [python(test), 'manage.py', 'test'],
    fixed: {
      'tests/__init__.py': '',
      'settings.py':
        'SECRET_KEY = "x"\nDATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "db"}}\n',
      'manage.py':
        'import os\nos.environ["DJANGO_SETTINGS_MODULE"] = "settings"\nfrom django.core.management import execute_from_command_line\nexecute_from_command_line()\n',
    },
    code: (code) => ({ 'sums.py': pyCode(code) }),
    tests: pyCase('from django.test import TestCase'),
  }),
  go: (test) => ({
    command: ['go', 'test', './...'],
    env: {
      PATH: `${dirname(requireProgram('go', test))}:${process.env.PATH}`,
      GOCACHE: fileURLToPath(new URL('../../../.cache/go-build', import.meta.url)),
      GOPROXY: 'off',
      GOTELEMETRY: 'off',
    },
    fixed: { 'go.mod': 'module example.test/sums\n\ngo 1.19\n' },
    code: ({ twice, half }) => ({
      'sums/sums.go': `package sums\n\nfunc twice(n int) int { return ${twice} }\nfunc half(n int) int { return ${half} }\n`,
    }),
    tests: (name, cases, broken) => ({
      [`sums/${name}_test.go`]: `package sums\n\nimport "testing"\n${broken ? '((' : ''}\n${cases
        .map(
          ([title, call, want]) =>
            `func Test_${title}(t *testing.T) {\n\tif ${call} != ${want} {\n\t\tt.Error("wrong")\n\t}\n}\n`,
        )
        .join('\n')}`,
    }),
  }),
  cargo: (test) => ({
    command: ['cargo', 'test', '--quiet'],
    env: { PATH: `${rustTools(test)}:${process.env.PATH}`, CARGO_NET_OFFLINE: 'true' },
    fixed: {
      '.gitignore': 'target\n',
      'Cargo.toml': '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n',
    },
    code: ({ twice, half }) => ({
      'src/lib.rs': `pub fn twice(n: i32) -> i32 { ${twice} }\npub fn half(n: i32) -> i32 { ${half} }\n`,
    }),
    tests: (name, cases, broken) => ({
      [`tests/${name}.rs`]: `use sums::*;\n${broken ? '((' : ''}\n${rustCases(cases)}`,
    }),
  }),
  Maven: (test) =>
    java(
      [requireProgram('mvn-offline', test), '--batch-mode', 'test'],
      {
        'pom.xml': readFileSync(new URL('../../../tools/bootstrap/maven-project/pom.xml', import.meta.url), 'utf8'),
      },
      { MAVEN_OPTS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' },
    ),
  Gradle: (test) => {
    const jars = join(requireProgram('mvn-offline', test), '../../repository');
    const gradle = requireProgram('gradle', test);
    const dependencies = `files('${jars}/junit/junit/4.13.2/junit-4.13.2.jar', '${jars}/org/hamcrest/hamcrest-core/1.3/hamcrest-core-1.3.jar')`;
    return java(
      [gradle, '--offline', 'test'],
      {
        'settings.gradle': '',
        'build.gradle': `plugins { id 'java' }\ndependencies { testImplementation ${dependencies} }\n`,
      },
      {
        JAVA_HOME: join(gradle, '../../lib/jvm'),
        GRADLE_USER_HOME: fileURLToPath(new URL('../../../.cache/gradle', import.meta.url)),
      },
    );
  },
};

export const rustCases = (cases) =>
  cases.map(([title, call, want]) => `#[test]\nfn ${title}() { assert_eq!(${call}, ${want}); }\n`).join('');

/** rustup's own `cargo` finds no toolchain from a scratch home. */
function rustTools(test) {
  const rustc = join(dirname(requireProgram('cargo', test)), 'rustc');
  return join(execFileSync(rustc, ['--print', 'sysroot'], { encoding: 'utf8' }).trim(), 'bin');
}
