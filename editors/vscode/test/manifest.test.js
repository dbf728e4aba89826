'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');

/** @type {(name: string) => string} */
const read = (name) => fs.readFileSync(path.join(__dirname, '..', name), 'utf8');
/** @type {(name: string) => Set<string>} */
const keysOf = (name) => new Set(Object.keys(JSON.parse(read(name))));
/** @type {(name: string, pattern: RegExp) => Set<string | undefined>} */
const foundIn = (name, pattern) => new Set([...read(name).matchAll(pattern)].map((match) => match.at(-1)));

test('every text is in English and in Spanish', () => {
  const wanted = foundIn('package.json', /"%(\w+)%"/g);
  assert.deepEqual(keysOf('package.nls.json'), wanted);
  assert.deepEqual(keysOf('package.nls.es.json'), wanted);
  assert.deepEqual(keysOf('l10n/bundle.l10n.es.json'), foundIn('src/extension.js', /l10n\.t\((['"])(.*?)\1\)/g));
});

test('a workspace cannot choose the program', () => {
  const { properties } = JSON.parse(read('package.json')).contributes.configuration;
  assert.equal(properties['sindarin.path'].scope, 'machine');
});

test('the lock file names no registry', () => {
  assert.doesNotMatch(read('package-lock.json'), /"resolved"/);
});
