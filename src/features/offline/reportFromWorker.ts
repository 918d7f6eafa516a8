import { WORKER_CHANNEL } from './offlineFiles';
import { watchDownloads } from './watchDownloads';

// The build puts this first in every web worker, whose downloads its page cannot see.
const channel = new BroadcastChannel(WORKER_CHANNEL);
channel.postMessage([location.href]);
watchDownloads((urls) => channel.postMessage(urls));
