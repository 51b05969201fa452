// A bare pass over a CSV file: the yardstick for `import`.
import { readFileSync } from "node:fs";
import Papa from "papaparse";

console.log(Papa.parse(readFileSync(process.argv[2]!, "utf8")).data.length);
