/** Starts a worker. It is told its own code first, so that it can start others for the other cores. */
export function startWorker(code: Blob): Worker {
  const worker = new Worker(URL.createObjectURL(code));
  worker.postMessage(code);
  return worker;
}
