import { defineConfig } from "vitest/config";

// Tests see the other workspaces' sources, so that they run without a build.
export default defineConfig({
  ssr: { resolve: { conditions: ["spotkick-source", "node"] } },
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
