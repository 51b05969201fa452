import { createRequire } from "node:module";

/** Removes the types from TypeScript and keeps the line numbers. The compiler is loaded on first use, and synchronously. */
export function stripTypes(source: string): string {
  const { transform } = createRequire(import.meta.url)(
    "./strip-types.cjs",
  ) as typeof import("sucrase");
  return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
}
