import type { Manifest } from '../manifest';
import { OfflineLayer } from './OfflineLayer';

export const manifest: Manifest = { Overlay: OfflineLayer };
