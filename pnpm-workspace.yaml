packages:
  - packages/*
  - apps/*
  - bench
  - tooling
ignoredBuiltDependencies:
  - esbuild
catalog:
  "@arethetypeswrong/cli": 0.18.5
  "@types/node": ^20.19.0
  esbuild: ^0.28.2
  fast-check: ^4.3.0
  # Later ones send a command that Firefox ESR 153 does not know.
  playwright-core: 1.64.1
  publint: 0.3.25
  typescript: 7.1.2
  vitest: 4.1.12
publicHoistPattern:
  - turbo
  - "@biomejs/biome"
  - "@changesets/cli"
