import { download } from '../../platform/download';
import type { Model } from './model';

export async function downloadModel(model: Model): Promise<void> {
  const zip = (await import('./exportZip')).exportZip(model);
  download(zip, zip.name);
}
