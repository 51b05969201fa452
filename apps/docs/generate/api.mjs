import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Application } from "typedoc";

const PACKAGES = "../../packages";

/** Every entry point of every package, by the name under which it is imported. */
const entries = readdirSync(PACKAGES).flatMap((folder) => {
  const manifest = JSON.parse(readFileSync(`${PACKAGES}/${folder}/package.json`, "utf8"));
  return Object.entries(manifest.exports ?? {})
    .filter(([, targets]) => targets["spotkick-source"])
    .map(([path, targets]) => ({
      name: manifest.name + path.slice(1),
      page: folder + path.slice(1).replaceAll("/", "-"),
      description: path === "." ? manifest.description : "",
      module: `${folder}/${targets["spotkick-source"].slice(2)}`.replace(/(\/index)?\.ts$/, ""),
      source: `${PACKAGES}/${folder}/${targets["spotkick-source"]}`,
    }));
});

function indexPage() {
  const rows = entries.map(
    ({ name, page, description }) => `| [${name}](${page}.md) | ${description} |`,
  );
  return `# Packages

Each package is an ES module that runs in Node and in a browser. These pages are made from the source.

| Import | What it holds |
|---|---|
${rows.join("\n")}
`;
}

/** One Markdown page per entry point, under api/. */
export async function writeApiReference() {
  const app = await Application.bootstrapWithPlugins({
    plugin: ["typedoc-plugin-markdown"],
    entryPoints: entries.map(({ source }) => source),
    tsconfig: "generate/tsconfig.api.json",
    out: "api",
    router: "module",
    entryFileName: "index",
    readme: "none",
    skipErrorChecking: true,
    disableSources: true,
    excludeExternals: true,
    logLevel: "Warn",
    hidePageHeader: true,
    hideBreadcrumbs: true,
    useCodeBlocks: true,
    sanitizeComments: true,
    expandObjects: true,
    expandParameters: true,
    parametersFormat: "table",
    interfacePropertiesFormat: "table",
    typeAliasPropertiesFormat: "table",
    propertyMembersFormat: "table",
    typeDeclarationFormat: "table",
    tableColumnSettings: { hideInherited: true, hideOverrides: true, hideModifiers: true },
    groupOrder: ["Functions", "Variables", "Classes", "*"],
  });
  const project = await app.convert();
  for (const module of project.children) {
    module.name = entries.find((entry) => entry.module === module.name).page;
  }
  await app.generateOutputs(project);
  for (const { name, page } of entries) {
    const markdown = readFileSync(`api/${page}.md`, "utf8")
      .replace(/^# .*/, `# ${name}`)
      .replaceAll("__namedParameters", "options");
    writeFileSync(`api/${page}.md`, `---\noutline: [2, 3]\n---\n\n${markdown}`);
  }
  writeFileSync("api/index.md", indexPage());
}
