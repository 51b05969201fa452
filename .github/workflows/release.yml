name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  id-token: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # Trusted publishing needs 11.5.1 or later, and pnpm publishes through npm.
      - run: npm install --global "npm@^11.5.1"
      - run: npm test && npm run check:packages
        env:
          SPOTKICK_CHROMIUM: /usr/bin/google-chrome
      # With changesets pending this opens a pull request of version bumps. Merging that publishes.
      - uses: changesets/action@v1
        with:
          version: pnpm run release:version
          publish: pnpm run release:publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_CONFIG_PROVENANCE: true
          # For a package's first release only: npm cannot trust a publisher before that.
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
