// A user's project outside the checkout, with the packed tarball installed in it.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { root } from "../support/paths.mjs";
import { scratchFolder, writeFiles } from "../support/scratch.mjs";

/** The environment less what `npm run` and the test runner add to it. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST)/.test(name),
    ),
  ),
  NEXT_TELEMETRY_DISABLED: "1",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

/** Runs a program to its end and returns its output, which a failure's message holds too. */
export async function run(cwd, [program, ...args], more = {}) {
  try {
    const { stdout } = await promisify(execFile)(program, args, { cwd, env: { ...env, ...more } });
    return stripVTControlCharacters(stdout);
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Starts a Node script that serves on loopback, until test `t` ends. Returns the URL it prints. */
export function startServer(t, cwd, args) {
  const server = spawn(process.execPath, args, { cwd, env });
  const exited = once(server, "exit");
  t.after(() => server.kill() && exited);
  return new Promise((resolve, reject) => {
    let output = "";
    server.stderr.on("data", (chunk) => {
      output += chunk;
    });
    server.stdout.on("data", (chunk) => {
      output += chunk;
      const url = stripVTControlCharacters(output).match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);
      if (url) resolve(`${url[0]}/`);
    });
    exited.then(() => reject(new Error(`${args[0]} stopped:\n${output}`)));
  });
}

/** Makes the project. With `tools` it also gets the bundlers and linters pinned in tools/. */
export async function installTarball({ tools = false } = {}) {
  const folder = scratchFolder();
  const packed = scratchFolder();
  const name = await run(root, ["npm", "pack", "--silent", "--pack-destination", packed]);
  const tarball = join(packed, name.trim());
  if (tools) cpSync(join(import.meta.dirname, "tools"), folder, { recursive: true });
  else writeFiles(folder, { "package.json": '{ "private": true }' });
  await run(folder, ["npm", "install", "--prefer-offline", "--ignore-scripts", tarball]);
  return { folder, tarball };
}
