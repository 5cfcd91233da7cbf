# Publishes the page on every push to main that passes the tests.
# Under Settings > Pages, the source must be "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      # The runner has rustup. The build adds the wasm target and the npm packages by itself.
      - run: npm run build
      - name: Keep only the page and what it loads
        run: rm -r dist/package dist/command
      - name: Give link previews a picture, whose address must be absolute
        run: |
          cp docs/playground.png dist/preview.png
          picture="https://${GITHUB_REPOSITORY/\//.github.io/}/preview.png"
          sed -i "0,/content=\"summary\">/s||content=\"summary_large_image\"><meta property=\"og:image\" content=\"$picture\">|" dist/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
