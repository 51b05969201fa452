import { SingleBar } from "cli-progress";

const QUIET_MS = 700;

/** A progress bar on standard error, which appears only once a job has proved to be long. */
export function createProgressBar(): (label: string, fraction: number) => void {
  let bar: SingleBar | undefined;
  let started: number | undefined;
  return (label, fraction) => {
    started ??= Date.now();
    if (fraction >= 1) {
      bar?.stop();
      bar = started = undefined;
    } else if (bar) {
      bar.update(fraction, { label });
    } else if (Date.now() - started > QUIET_MS) {
      bar = new SingleBar({
        format: "{label} {bar} {percentage}%",
        barsize: 30,
        clearOnComplete: true,
        linewrap: true,
      });
      bar.start(1, fraction, { label });
    }
  };
}
