import type { Rolldown } from 'vite';

const PLAY_PACKAGES = /node_modules[\\/](lucide-react|zustand|framer-motion|motion-\w+)[\\/]/;
const PLAY_SOURCE = /src[\\/](core|platform|ui|features[\\/](camera|play|scores|wallet))[\\/]/;
const CATCH_ZONE = /src[\\/]games[\\/]catch-zone[\\/](?!race[\\/]|journey[\\/](map|play|stages)[\\/])/;

/**
 * Left to itself, the bundler makes a file for each set of pages that share a module: about seventy for Catch Zone. Over
 * HTTP/1.1 they wait in line, six at a time. These groups gather the shared modules instead. A group also takes what its
 * modules import, unless an earlier group has it.
 */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'shell', tags: ['$initial'] },
  { name: 'sprites', test: /sprite:/, minShareCount: 2 },
  { name: 'play', test: (id) => PLAY_PACKAGES.test(id) || PLAY_SOURCE.test(id), minShareCount: 2 },
  { name: 'catch-zone', test: CATCH_ZONE, minShareCount: 2 },
];
