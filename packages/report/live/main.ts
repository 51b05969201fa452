// The match sheet's script, which is also its worker's. Without it, the sheet is still the whole plan.
import { startLive } from "./live.ts";
import { servePlans } from "./plan-tab.ts";

if (typeof document === "undefined") servePlans();
else startLive();
