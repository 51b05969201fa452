import { createRequire } from "node:module";

/** TypeScript as JavaScript, line for line. The compiler is loaded on first use, and synchronously. */
export function stripTypes(source: string): string {
  const { transform } = createRequire(import.meta.url)(
    "./strip-types.cjs",
  ) as typeof import("sucrase");
  return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
}
