'use strict';

const fs = require('node:fs');
const path = require('node:path');

/**
 * @typedef {object} Computer
 * @property {NodeJS.Platform} platform
 * @property {NodeJS.ProcessEnv} env
 * @property {string} home
 */

/**
 * @param {string} file
 * @returns {boolean}
 */
function isProgram(file) {
  // A relative path could lead to a program that came with the folder being edited.
  if (!path.isAbsolute(file)) return false;
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * Windows puts quotes round a path that is copied, and allows them in the PATH.
 * @param {string} text
 * @returns {string}
 */
function unquoted(text) {
  return text.trim().replace(/^"(.*)"$/, '$1');
}

/**
 * @param {string} setting A program or its folder. If it is not empty, no other place is tried.
 * @param {Computer} computer
 * @returns {string | undefined} The full path of `sindarin`.
 */
function findProgram(setting, { platform, env, home }) {
  const isWindows = platform === 'win32';
  const name = isWindows ? 'sindarin.exe' : 'sindarin';
  const chosen = unquoted(setting).replace(/^~(?=[/\\])/, () => home);
  if (chosen !== '') return [chosen, path.join(chosen, name)].find(isProgram);

  const folders = (env.PATH ?? '').split(isWindows ? ';' : ':').map(unquoted);
  // The installer leaves the PATH alone.
  if (isWindows && env.LOCALAPPDATA) folders.push(path.join(env.LOCALAPPDATA, 'Programs', 'Sindarin'));
  return folders.map((folder) => path.join(folder, name)).find(isProgram);
}

module.exports = { findProgram };
