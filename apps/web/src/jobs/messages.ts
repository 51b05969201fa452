// A worker's messages. The page holds the files and starts all workers, because WebKit lets a worker
// of a file:// page neither read a Blob nor start another worker.
import type { Failure } from "./failure.ts";

export interface Progress {
  label: string;
  fraction: number;
}

export type Reply = { progress: Progress } | { output: unknown } | { failure: Failure };

export interface ContentRequest {
  id: string;
  /** Only this many bytes from the start. */
  most?: number;
}

/** What the main worker may ask of the page: a file's bytes, or a worker on another core. */
export type Request = ContentRequest | "core";

/** Where replies go: the main worker replies to the page, and the other workers to the main worker. */
let replyTo: { postMessage(message: Reply): void } = self;

export const reply = (message: Reply) => replyTo.postMessage(message);

export function serve<Job>(run: (job: Job) => void): void {
  addEventListener("message", ({ data, ports: [port] }) => {
    if (!port) return run(data);
    replyTo = port;
    port.onmessage = ({ data }) => run(data);
  });
}

/** Sends a request to the page, and returns the port on which the answer will come. */
export function askPage(wanted: Request): MessagePort {
  const { port1, port2 } = new MessageChannel();
  postMessage({ wanted }, { transfer: [port2] });
  return port1;
}

export function bytesOf(wanted: ContentRequest): Promise<Uint8Array> {
  const port = askPage(wanted);
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
      port.close();
      if (typeof data === "string") reject(new Error(data));
      else resolve(new Uint8Array(data));
    };
  });
}
