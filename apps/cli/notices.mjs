// The licence notices of the packages that the CLI's and the app's bundles hold.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const NOTICE = /^(licen[cs]e|copying|notice)/i;

/** Some packages have no licence file, and keep its text at the end of their README. */
function textOf(folder) {
  const files = readdirSync(folder);
  const read = (name) => readFileSync(join(folder, name), "utf8").trim();
  const notices = files.filter((name) => NOTICE.test(name)).map(read);
  if (notices.length > 0) return notices.join("\n\n");
  const readme = files.filter((name) => /^readme/i.test(name)).map(read);
  return /^#*\s*licen[cs]e\b.*$([\s\S]*)/im.exec(readme.join(""))?.[1].replace(/^[\s=-]+/, "");
}

/** `metafiles` are esbuild's. A file of which nothing is left in a bundle needs no notice. */
export function noticesOf(metafiles) {
  const bundled = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  const folders = new Set(
    bundled.flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].map((folder) => {
    const { name, version, license, author } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const text =
      textOf(folder) ||
      (license && `By ${author?.name ?? author ?? "its authors"}, under ${license}.`);
    if (!text) throw new Error(`${name} states no licence, so it cannot be bundled.`);
    return `${name} ${version}${license ? ` (${license})` : ""}\n\n${text}\n`;
  });
  return ["spotkick includes these packages.\n", ...notices.sort()].join(`\n${"-".repeat(80)}\n`);
}
