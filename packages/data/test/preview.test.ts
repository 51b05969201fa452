import { expect, it } from "vitest";
import { previewTables } from "../src/index.ts";
import { source } from "./reading.ts";

it("previews the rows under the header, by the file's own separator and encoding", async () => {
  const bytes = Buffer.from(
    "Our log;\ntaker;outcome\nMüller, T.;zip\n\nReus;zap\nKane;zip\n",
    "latin1",
  );
  expect(
    await previewTables({ ...source(bytes), reading: { encoding: "windows-1252" } }, 2),
  ).toEqual([
    {
      titles: ["taker", "outcome"],
      rows: [
        ["Müller, T.", "zip"],
        ["Reus", "zap"],
      ],
    },
  ]);
});
