import { createContext, Script } from "node:vm";
import { SpotkickError } from "@spotkick/core";

export const interrupted = () =>
  new SpotkickError("cancelled", "Interrupted. Nothing was written.");

const script = new Script("call()");
const context = createContext({ call: undefined });

/** Runs busy code so that Ctrl-C stops it at once. A signal handler would have to wait for its end. */
export function interruptible<T>(call: () => T): T {
  context.call = call;
  try {
    return script.runInContext(context, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    const { code } = (error ?? {}) as NodeJS.ErrnoException;
    throw code === "ERR_SCRIPT_EXECUTION_INTERRUPTED" ? interrupted() : error;
  }
}
