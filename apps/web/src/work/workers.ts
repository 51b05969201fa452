// The page's workers: a main one, and those that it asks for on the other cores.
import type { Reply, Request } from "../jobs/messages.ts";
import { contents } from "./contents.ts";

let address: string | undefined;
const workers: Worker[] = [];

export function endWorkers(): void {
  for (const worker of workers.splice(0)) worker.terminate();
}

function start(onReply: (reply: Reply) => void): Worker {
  address ??= URL.createObjectURL(
    new Blob([JSON.parse(document.getElementById("worker")!.textContent)], {
      type: "text/javascript",
    }),
  );
  const worker = new Worker(address);
  worker.onmessage = ({ data, ports }) =>
    "wanted" in data ? provide(data.wanted, ports[0]!, onReply) : onReply(data);
  worker.onerror = ({ message }) => {
    endWorkers();
    onReply({
      failure: {
        message: `The calculation stopped unexpectedly${message ? ` (${message})` : ""}. Reload the page.`,
      },
    });
  };
  workers.push(worker);
  return worker;
}

async function provide(
  wanted: Request,
  port: MessagePort,
  onReply: (reply: Reply) => void,
): Promise<void> {
  if (wanted === "core") return start(onReply).postMessage(undefined, [port]);
  try {
    const bytes = await contents.get(wanted.id)!.slice(0, wanted.most).arrayBuffer();
    port.postMessage(bytes, [bytes]);
  } catch (error) {
    port.postMessage(`The browser could not read its copy of a file. Add it again. (${error})`);
  }
}

/** The main worker, which is started if there is none. */
export const mainWorker = (onReply: (reply: Reply) => void) => workers[0] ?? start(onReply);
