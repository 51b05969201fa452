// The match sheet's script. The page runs it for live mode, and a worker runs it to recompute the
// plan.
import { startLive } from "./live.ts";
import { servePlans } from "./plan-tab.ts";

if (typeof document === "undefined") servePlans();
else startLive();
