import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { sprites } from './src/build/sprites.ts';

/** A `.test.tsx` file runs in jsdom; a `.test.ts` file runs in plain Node, which starts much faster. */
export default defineConfig({
  plugins: [react(), sprites()],
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['tests/**/*.test.ts'], setupFiles: ['tests/support/seed.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          environment: 'jsdom',
          include: ['tests/**/*.test.tsx'],
          setupFiles: ['tests/support/seed.ts', 'tests/support/dom.ts'],
        },
      },
    ],
  },
});
