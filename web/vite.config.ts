import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: '../src/kahvehane/server/static',
    target: ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'],
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The entry is already running, and Firefox reports an error when it is asked to preload it.
    modulePreload: { resolveDependencies: (_, files) => files.filter((file) => !/index-[\w-]+\.js$/.test(file)) },
    rolldownOptions: { checks: { bundlerTimings: false } },
    license: { fileName: 'licences.md' },
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8000', ws: true } } },
  test: { include: ['src/**/*.test.ts'] },
});
