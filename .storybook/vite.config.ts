import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sprites } from '../src/build/sprites.ts';
import { usedSprites } from './usedSprites.ts';

/** Stories need no models, server or service worker, so they do without the site's other plugins. */
export default defineConfig({
  plugins: [react(), sprites(), usedSprites()],
  worker: { format: 'es' },
  build: { reportCompressedSize: false },
});
