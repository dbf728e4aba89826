'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const oniguruma = require('vscode-oniguruma');
const textmate = require('vscode-textmate');

const root = path.join(__dirname, '..');
/** @type {(name: string) => string} */
const read = (name) => fs.readFileSync(path.join(root, name), 'utf8');

/** @type {{language: string, scopeName: string, path: string}[]} */
const grammars = JSON.parse(read('package.json')).contributes.grammars;
const registry = new textmate.Registry({
  onigLib: oniguruma
    .loadWASM(fs.readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')))
    .then(() => oniguruma),
  loadGrammar: async (scope) => {
    const file = grammars.find(({ scopeName }) => scopeName === scope)?.path;
    return file === undefined ? null : textmate.parseRawGrammar(read(file), file);
  },
});

// The letters that tests/tooling/grammar_test.cpp gives to the Studio's styles. The first that fits counts.
const letters = Object.entries({
  comment: '/',
  'constant.character.key': 'y',
  'constant.language.boolean': 'k',
  'constant.numeric': 'n',
  'entity.other.attribute-name': 't',
  'keyword.other.unit': 'n',
  keyword: 'k',
  'meta.embedded': ' ',
  string: 's',
  'support.constant': 'n',
  'support.function.builtin': 'f',
  'support.function': 'c',
  'support.type': 't',
  'variable.parameter': 'n',
});

/**
 * @param {string[]} scopes
 * @returns {string} For the innermost that has one.
 */
function letterOf(scopes) {
  const found = scopes.map((scope) => letters.find(([start]) => scope.startsWith(start))?.[1]);
  return found.filter(Boolean).at(-1) ?? ' ';
}

/**
 * @param {string} language
 * @param {string[]} lines
 * @returns {Promise<string[]>} For each line, a letter for each character.
 */
async function colour(language, lines) {
  const grammar = await registry.loadGrammar(`source.${language}`);
  assert.ok(grammar);
  let state = textmate.INITIAL;
  return lines.map((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    const pieces = tokens.map((token) => letterOf(token.scopes).repeat([...line.slice(token.startIndex, token.endIndex)].length));
    return pieces.join('').trimEnd();
  });
}

for (const { language } of grammars) {
  test(`the ${language} grammar colours its samples as the Studio does`, async () => {
    const sample = read(`test/${language}.colours`).split('\n').slice(0, -1);
    const lines = sample.filter((_, index) => index % 2 === 0);
    const colours = await colour(language, lines);
    assert.notEqual(lines.length, 0);
    assert.deepEqual(lines.flatMap((line, index) => [line, colours[index]]), sample);
  });
}

test('what is left open ends with its line', async () => {
  for (const open of ['"a', '"a""', '“a', "'a", '$"a', '$"{', '$"{f({1, "a', '$"{$"{a', '$"{a // }"']) {
    assert.equal((await colour('sindarin', [`say ${open}`, 'beep }'])).at(1), 'cccc', open);
  }
});

test('only a box that exists is coloured', async () => {
  assert.deepEqual(await colour('wired', ['effect.user_enters()', 'trigger.user_entered()']), ['kkkkkk', 'kkkkkkk']);
});
