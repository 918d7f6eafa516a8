import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sprites } from './src/build/sprites.ts';

export default defineConfig({
  base: process.env.BASE_PATH ?? '/',
  plugins: [react(), sprites()],
  worker: { format: 'es' },
  // Inlined font subsets would be downloaded by everyone, whatever their language.
  build: { assetsInlineLimit: 0 },
});
