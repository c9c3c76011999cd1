// Installs the outside programs named as arguments, or all of them, unless they are found already.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, INSTALLED_MARK, PROGRAMS, programPrefix } from './programs.mjs';

/** @import { Program, ProgramName } from './programs.mjs' */

let hasPackageLists = false;
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PROGRAMS)) {
  try {
    if (!Object.hasOwn(PROGRAMS, name)) throw new Error(`the programs are ${Object.keys(PROGRAMS).join(', ')}.`);
    console.log(`${name}: ${ensure(/** @type {ProgramName} */ (name))}`);
  } catch (error) {
    console.error(`Cannot install ${name}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

/**
 * @param {ProgramName} name
 * @returns {string}
 */
function ensure(name) {
  if (!findProgram(name)) install(PROGRAMS[name], programPrefix(name, process.env));
  const path = findProgram(name);
  if (!path) throw new Error('its installer succeeded, but left no such program.');
  return path;
}

/**
 * @param {Program} program
 * @param {string} prefix
 */
function install({ title, source }, prefix) {
  if ('debian' in source) {
    const aptGet = [...(process.getuid?.() === 0 ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
    run(['apt-get', '--version'], `Install ${title} with this system's package manager, and put it on PATH.`);
    if (!hasPackageLists) run([...aptGet, 'update', '-qq']);
    hasPackageLists = true;
    run([...aptGet, 'install', '-qq', '--yes', '--no-install-recommends', ...source.debian.split(' ')]);
    return;
  }
  rmSync(prefix, { recursive: true, force: true });
  if ('conda' in source) {
    const create = ['create', '--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
    run(['micromamba', ...create, '--prefix', prefix, source.conda], 'Get it from https://mamba.readthedocs.io.');
  } else if ('pip' in source) {
    run(['python3', '-m', 'venv', prefix], "Install Python 3 with this system's package manager.");
    run([join(prefix, 'bin/pip'), 'install', '--quiet', ...source.pip.split(' ')]);
  } else if ('maven' in source) {
    const [mvn, project] = [ensure('mvn'), join(prefix, 'project')];
    const repository = `-Dmaven.repo.local=${join(prefix, 'repository')}`;
    cpSync(new URL(source.maven, import.meta.url), project, { recursive: true });
    run([mvn, '--batch-mode', '--quiet', repository, '--file', project, 'test']);
    mkdirSync(join(prefix, 'bin'));
    writeFileSync(join(prefix, 'bin/mvn'), `#!/bin/sh\nexec '${mvn}' --offline '${repository}' "$@"\n`, {
      mode: 0o755,
    });
  } else {
    const allowed = `--allow-scripts=${source.npm.replace(/@[^@]+$/, '')}`;
    run(['npm', 'install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', allowed, source.npm]);
  }
  writeFileSync(join(prefix, INSTALLED_MARK), '');
}

/**
 * @param {string[]} argv
 * @param {string} [ifMissing] What to do when the command itself is not there.
 */
function run([command = '', ...args], ifMissing = '') {
  const { error, status } = spawnSync(command, args, { stdio: ['inherit', 'ignore', 'inherit'] });
  if (error) throw new Error(`${command} did not start (${error.message}). ${ifMissing}`);
  if (status !== 0) throw new Error(`\`${[command, ...args].join(' ')}\` failed.`);
}
