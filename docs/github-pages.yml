# Publishes the site on GitHub Pages at each push. Copy this file to .github/workflows/pages.yml.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: ~/.cache/takeback
          key: tools-${{ hashFiles('scripts/tools.sh', 'Cargo.lock') }}
      - name: Build the site
        env:
          TAKEBACK_URL: ${{ vars.TAKEBACK_URL || format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name) }}
          TAKEBACK_RELAYS: ${{ vars.TAKEBACK_RELAYS || '[]' }}
        run: |
          archive=$(scripts/pack)
          mkdir site
          tar -xzf "$archive" -C site --strip-components 1
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
