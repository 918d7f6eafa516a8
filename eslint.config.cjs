const { FlatCompat } = require('@eslint/eslintrc');

const compat = new FlatCompat({
  baseDirectory: __dirname,
  recommendedConfig: require('@eslint/js').configs.recommended,
});

module.exports = [
  { ignores: ['dist/', 'dist-*/', 'storybook-static/', 'test-results/', 'playwright-report/'] },
  ...compat.config(require('./.eslintrc.cjs')),
];
