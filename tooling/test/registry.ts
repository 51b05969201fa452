import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { vi } from "vitest";
import { newFolder, ROOT, shell } from "./workspace.ts";

/** The last release that runs on Node 20. It is fetched here, so that `npm test` need not install it. */
const VERDACCIO = "verdaccio@6.8.0";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A registry on this machine. It keeps our packages to itself, and fetches any other from the usual registry. */
export async function startRegistry() {
  const folder = newFolder();
  shell(`npm install --prefix . --no-audit --no-fund --prefer-offline ${VERDACCIO}`, folder);
  const ours = { access: "$all", publish: "$all" };
  const config = {
    storage: "storage",
    max_body_size: "50mb",
    web: { enable: false },
    uplinks: { usual: { url: shell("npm config get registry", ROOT).trim() } },
    packages: { "@spotkick/*": ours, "spotkick*": ours, "**": { access: "$all", proxy: "usual" } },
  };
  writeFileSync(join(folder, "config.yaml"), JSON.stringify(config));
  const host = `127.0.0.1:${await freePort()}`;
  const args = [
    "node_modules/verdaccio/bin/verdaccio",
    "--config",
    "config.yaml",
    "--listen",
    host,
  ];
  const server = spawn(process.execPath, args, { cwd: folder, stdio: "ignore" });
  await vi.waitFor(() => fetch(`http://${host}/-/ping`), { timeout: 60_000, interval: 250 });

  // These settings replace the user's own, so that no real token or registry is in reach of a publish.
  const userconfig = join(folder, "npmrc");
  writeFileSync(userconfig, `registry=http://${host}/\n//${host}/:_authToken=trial\n`);
  const env = { npm_config_userconfig: userconfig, npm_config_registry: `http://${host}/` };
  return { env, stop: () => server.kill() };
}
