import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  // The tests run in Node, and hand functions to the page.
  {languageOptions: {globals: {...globals.browser, ...globals.node}}},
  // The page's scripts are joined into one.
  {files: ['examples/playground/page/*.js'], languageOptions: {sourceType: 'script'}},
];
