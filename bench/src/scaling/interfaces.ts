import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inChromium, peakMegabytes } from "../browser.ts";
import { squadFile } from "../leagues.ts";
import { inNode, outTo, spotkick } from "../measure.ts";
import { read, squadFrom, type timeWorkload, type Workload } from "./workloads.ts";

export interface Cost {
  seconds: number;
  peakMegabytes: number;
}

async function squadFlags(file: string): Promise<string[]> {
  const data = await read(readFileSync(file));
  return ["--squad", "--opponent"].flatMap((flag, side) => [
    flag,
    squadFile(
      `squad-${side}-${data.takers.id.length}`,
      squadFrom(data, side).map(({ player, role, status }) => `${player},${role},${status}`),
    ),
  ]);
}

async function argumentsFor(
  file: string,
  { command, model, covariates, formula, shootouts }: Workload,
): Promise<string[]> {
  if (command === "shootout")
    return [command, "--pressure", "sartor", "--simulate", String(shootouts)];
  if (command === "reproduce sartor") return [...command.split(" "), ...outTo("html")];
  const more: Record<string, string[]> = {
    import: outTo("csv"),
    fit: outTo("json"),
    predict: ["--taker", "Taker 1"],
    scout: ["--taker", "Taker 1"],
    fairness: ["--pressure", "sartor"],
    plan: command === "plan" ? await squadFlags(file) : [],
    "reproduce hanck-arnold": outTo("html"),
  };
  return [
    ...command.split(" "),
    file,
    ...(model ? ["--model", model] : []),
    ...(covariates ? ["--covariates", covariates] : []),
    ...(formula ? ["--formula", formula] : []),
    ...(more[command] ?? []),
  ];
}

declare const workloads: { timeWorkload: typeof timeWorkload };

/** The ways in which users run a workload. Only the CLI's time includes start-up, and only it has workers. */
export const INTERFACES: Record<
  string,
  (file: string, workload: Workload) => Promise<Cost | undefined>
> = {
  Library: async (file, workload) => inNode("workload", file, JSON.stringify(workload)),

  CLI: async (file, workload) => spotkick(...(await argumentsFor(file, workload))),

  Browser: (file, workload) =>
    inChromium(async (browser) => {
      const page = await browser.newPage();
      await page.setContent('<input type="file">');
      await page.addScriptTag({ path: join(import.meta.dirname, "in-browser.js") });
      await page.setInputFiles("input", file);
      const seconds = await page.evaluate(async (job) => {
        const bytes = await document.querySelector("input")!.files![0]!.arrayBuffer();
        return workloads.timeWorkload(new Uint8Array(bytes), job);
      }, workload);
      return { seconds, peakMegabytes: await peakMegabytes(browser) };
    }),
};
