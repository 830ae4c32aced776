import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

export default ts.config(
  { ignores: ['src/wire.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // State here is replaced, never changed in place, so a plain Set or Map is right.
  { rules: { 'svelte/prefer-svelte-reactivity': 'off' } },
  { files: ['public/**'], languageOptions: { globals: globals.serviceworker } },
  { files: ['scripts/**'], languageOptions: { globals: globals.node } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
);
