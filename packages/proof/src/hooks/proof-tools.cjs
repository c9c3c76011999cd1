// Stands before `go` and `cargo` when they are asked to test: node proof-tools.cjs TOOL ARGUMENTS...
const { spawnSync } = require('node:child_process');
const { join, relative } = require('node:path');
const { launch, literal, order, without } = require('./proof-launch.cjs');

const [tool = '', ...args] = process.argv.slice(2);

function go() {
  const at = args.indexOf('test');
  const [before, after] = [args.slice(0, at), args.slice(at + 1)];
  const isTest = at === 0 || (at === 2 && before[0] === '-C');
  if (!isTest || after.some((arg) => /^--?(?:c|list|h|help)(?:=|$)/.test(arg))) return;
  const listed = spawnSync(tool, [...before, 'list', '-m', '-f', '{{.Path}} {{.Dir}}'], { encoding: 'utf8' });
  let kept = without(after, /^--?(?:json|failfast)$/);
  // A result from the cache would repeat nothing.
  const flags = ['-json', '-count=1'];
  const folders = order.only?.files
    .map((file) => relative('.', join(order.copy, file)))
    .filter((to) => !`${to}/`.startsWith('../'));
  if (at === 0 && folders?.length && kept.includes('./...'))
    kept = kept.flatMap((arg) => (arg === './...' ? folders.map((folder) => `./${folder}`) : arg));
  const names = order.only?.tests?.map(({ title }) => literal(title.replace(/\/.*/s, '')));
  if (names) flags.push(`-run=^(${[...new Set(names)].join('|')})$`);
  launch('go', [tool, ...before, 'test', ...flags, ...kept], {
    outputIsReport: 'stdout',
    more: { modules: listed.stdout },
  });
}

function cargo() {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const own = without(args.slice(0, end), /^(?:-q|--quiet|--no-fail-fast)$/);
  if (own.find((arg) => !/^[+-]/.test(arg)) !== 'test' || args.some((arg) => /^--(?:no-run|list|help)$/.test(arg)))
    return;
  const forTests = without(
    without(args.slice(end + 1), /^(?:-q|--quiet|--no-?capture)$/),
    /^--(?:format|color)$/,
    /^\w/,
  );
  const titles = order.only?.tests?.map(({ title }) => title);
  // A doctest's name has spaces, which a filter cannot.
  const filters = titles?.some((title) => title.includes(' ')) ? [] : (titles ?? []);
  const env = { CARGO_TERM_QUIET: 'false', CARGO_TERM_COLOR: 'never', RUST_TEST_NOCAPTURE: undefined };
  launch('cargo', [tool, ...own, '--no-fail-fast', '--', ...forTests, ...filters], { outputIsReport: 'both', env });
}

if (tool === 'go') go();
if (tool === 'cargo') cargo();
process.exit(spawnSync(tool, args, { stdio: 'inherit' }).status ?? 127);
