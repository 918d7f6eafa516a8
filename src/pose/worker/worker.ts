import type { Reply, Request } from './protocol';

// The entry holds nothing that a lazy chunk imports: Safari would run it a second time.
const serving = import('./serve');

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  serving.then(
    ({ serve }) => serve(data, reply),
    (error: Error) => reply({ type: 'failed', id: data.id, name: 'DownloadError', message: error.message }),
  );
});

reply({ type: 'started' });
