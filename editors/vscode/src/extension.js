'use strict';

const os = require('node:os');
const path = require('node:path');
const vscode = require('vscode');
const { CloseAction, LanguageClient } = require('vscode-languageclient/node');
const { findProgram } = require('./program');

const pathSetting = 'sindarin.path';

// A program that is no language server gets one message of ours, in place of five restarts and their English notices.
class Client extends LanguageClient {
  hasStarted = false;

  /**
   * @param {string} message
   * @param {unknown} [data]
   * @param {boolean | 'force'} [notifies]
   * @returns {void}
   */
  error(message, data, notifies = true) {
    super.error(message, data, this.hasStarted && notifies);
  }

  /**
   * @param {number} [mostRestarts]
   * @returns {import('vscode-languageclient').ErrorHandler}
   */
  createDefaultErrorHandler(mostRestarts) {
    const usual = super.createDefaultErrorHandler(mostRestarts);
    return {
      error: (...fault) => usual.error(...fault),
      closed: () => (this.hasStarted ? usual.closed() : { action: CloseAction.DoNotRestart }),
    };
  }
}

/** @type {Client | undefined} */
let client;
/**
 * Starts and stops take turns, so that there is never more than one server.
 * @type {Promise<void>}
 */
let lastTurn = Promise.resolve();

/**
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
function inTurn(work) {
  lastTurn = lastTurn.then(work, work);
  return lastTurn;
}

/**
 * @param {string} message
 * @returns {Promise<void>}
 */
async function complain(message) {
  if (await vscode.window.showErrorMessage(message, vscode.l10n.t('Open the setting'))) {
    await vscode.commands.executeCommand('workbench.action.openSettings', pathSetting);
  }
}

/** @returns {Promise<void>} */
async function stop() {
  const last = client;
  client = undefined;
  if (last?.isRunning()) await last.dispose();
}

/**
 * @param {vscode.OutputChannel} outputChannel
 * @param {vscode.FileSystemWatcher} fileEvents
 * @returns {Promise<void>}
 */
async function start(outputChannel, fileEvents) {
  const setting = String(vscode.workspace.getConfiguration().get(pathSetting) ?? '').trim();
  const command = findProgram(setting, { platform: process.platform, env: process.env, home: os.homedir() });
  if (command === undefined) {
    void complain(
      setting === ''
        ? vscode.l10n.t("The sindarin program was not found, so scripts are coloured but not checked. Install Sindarin, or put the program's full path in the setting sindarin.path.")
        : vscode.l10n.t('The setting sindarin.path is not the full path of a program, so scripts are coloured but not checked.'),
    );
    return;
  }
  const documentSelector = ['sindarin', 'wired'].flatMap((language) =>
    ['file', 'untitled'].map((scheme) => ({ language, scheme })),
  );
  client = new Client(
    'sindarin',
    'Sindarin',
    // In its own folder, since Windows also looks for a program's libraries in the working one.
    { command, args: ['lsp'], options: { shell: false, cwd: path.dirname(command) } },
    { documentSelector, outputChannel, synchronize: { fileEvents }, initializationFailedHandler: () => false },
  );
  try {
    await client.start();
    client.hasStarted = true;
  } catch {
    void complain(vscode.l10n.t('The sindarin program did not start as a language server. It may be an old version. The Output panel has the details.'));
  }
}

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
function activate(context) {
  const output = vscode.window.createOutputChannel('Sindarin');
  const files = vscode.workspace.createFileSystemWatcher('**/*.{sdr,wired}');
  /** @returns {Promise<void>} */
  const restart = () => inTurn(() => stop().finally(() => start(output, files)));
  context.subscriptions.push(
    output,
    files,
    vscode.commands.registerCommand('sindarin.restart', restart),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(pathSetting)) void restart();
    }),
  );
  return restart();
}

/** @returns {Promise<void>} */
function deactivate() {
  return inTurn(stop);
}

module.exports = { activate, deactivate };
