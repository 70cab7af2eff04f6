const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

async function start() {
  const settings = vscode.workspace.getConfiguration("lastone");
  const server = { command: settings.get("path"), args: ["lsp", ...settings.get("arguments")] };
  const options = { documentSelector: [{ language: "lastone" }] };
  client = new LanguageClient("lastone", "lastone", server, options);
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      vscode.env.language.startsWith("zh")
        ? `无法运行 ${server.command}。请安装 lastone，或在设置中填写 lastone.path。`
        : `Cannot run ${server.command}. Install lastone, or give its place in the setting lastone.path.`,
    );
  }
}

async function stop() {
  if (client?.isRunning()) await client.stop();
}

exports.activate = (context) => {
  const restart = async (change) => {
    if (change.affectsConfiguration("lastone")) await stop().then(start);
  };
  context.subscriptions.push(vscode.workspace.onDidChangeConfiguration(restart));
  return start();
};

exports.deactivate = stop;
