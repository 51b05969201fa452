import { writeFileSync } from "node:fs";
import { liveScriptModule } from "./bundle.mjs";

writeFileSync(new URL("../dist/sheet/live-script.js", import.meta.url), await liveScriptModule());
