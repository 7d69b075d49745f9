import js from '@eslint/js';
import globals from 'globals';

// The tests run in Node, and hand functions to the page.
export default [js.configs.recommended, {languageOptions: {globals: {...globals.browser, ...globals.node}}}];
