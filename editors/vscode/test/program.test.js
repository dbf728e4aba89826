'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, test } = require('node:test');
const { findProgram } = require('../src/program');

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'sindarin $& '));
after(() => fs.rmSync(home, { recursive: true }));

/**
 * @param {string} name
 * @param {number} mode
 * @returns {string}
 */
function put(name, mode = 0o755) {
  const file = path.join(home, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, '', { mode });
  return file;
}

const usual = put('bin/sindarin');
const chosen = put('my games/sindarin');
const notes = put('notes/sindarin', 0o644);
/** @type {import('../src/program').Computer} */
const linux = { platform: 'linux', home, env: { PATH: [notes, usual, chosen].map(path.dirname).join(':') } };

test('the first program on the PATH is taken', () => {
  assert.equal(findProgram('', linux), usual);
  assert.equal(findProgram('', { ...linux, env: {} }), undefined);
});

test('the setting names the program or its folder, as people write it', () => {
  for (const setting of [chosen, ` "${chosen}" `, path.dirname(chosen), '~/my games/sindarin']) {
    assert.equal(findProgram(setting, linux), chosen, setting);
  }
});

test('a wrong setting does not fall back on another program', () => {
  for (const setting of [notes, home, `${usual} lsp`]) assert.equal(findProgram(setting, linux), undefined, setting);
});

test('a program in the working folder is never taken', (context) => {
  const before = process.cwd();
  context.after(() => process.chdir(before));
  process.chdir(path.dirname(usual));
  assert.equal(findProgram('./sindarin', linux), undefined);
  assert.equal(findProgram('', { ...linux, env: { PATH: ':.' } }), undefined);
});

test("on Windows the installer's folder is tried after the PATH", () => {
  const installer = fs.readFileSync(path.join(__dirname, '../../../packaging/windows/installer.nsi'), 'utf8');
  const folder = /^InstallDir "\$LOCALAPPDATA(.*)"/m.exec(installer)?.[1].replaceAll('\\', '/');
  const installed = put(`local${folder}/sindarin.exe`);
  const unpacked = put('zip/sindarin.exe');
  /** @type {(PATH: string) => string | undefined} */
  const find = (PATH) => findProgram('', { platform: 'win32', home, env: { PATH, LOCALAPPDATA: `${home}/local` } });
  assert.equal(find(path.dirname(usual)), installed);
  assert.equal(find(`${home};"${path.dirname(unpacked)}"`), unpacked);
});
