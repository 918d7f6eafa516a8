import type { CameraImage } from '../worker/protocol';

type Processor = new (init: { track: MediaStreamTrack; maxBufferSize: number }) => {
  readable: ReadableStream<VideoFrame>;
};

/** Some browsers report no frames for a video that is not on the page. After this long, it is polled with a timer. */
const SILENCE_MS = 250;
const USUAL_FRAME_RATE = 30;

async function fromTrack(
  frames: ReadableStream<VideoFrame>,
  onImage: (image: CameraImage) => void,
  signal: AbortSignal,
): Promise<void> {
  const reader = frames.getReader();
  signal.addEventListener('abort', () => void reader.cancel().catch(() => undefined));
  for (let next = await reader.read(); !next.done; next = await reader.read()) onImage(next.value);
}

function fromVideo(stream: MediaStream, onImage: (image: CameraImage) => void, signal: AbortSignal): void {
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  video.srcObject = stream;
  let timer = 0;
  let copying = false;
  let request: number | undefined;

  function copy(): void {
    if (video.paused) video.play().catch(() => undefined);
    // A busy machine drops a picture, rather than starting a second copy behind the first.
    if (copying || video.readyState < video.HAVE_CURRENT_DATA) return;
    copying = true;
    void createImageBitmap(video)
      .then(onImage, () => undefined)
      .finally(() => (copying = false));
  }

  function onAnnounced(): void {
    clearTimeout(timer);
    timer = window.setTimeout(poll, SILENCE_MS);
    request = video.requestVideoFrameCallback?.(onAnnounced);
    copy();
  }

  function poll(): void {
    timer = window.setTimeout(
      poll,
      1000 / (stream.getVideoTracks()[0]?.getSettings().frameRate || USUAL_FRAME_RATE),
    );
    copy();
  }

  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    if (request !== undefined) video.cancelVideoFrameCallback(request);
    video.srcObject = null;
  });
  onAnnounced();
}

/** Hands over each of the camera's pictures until `signal` aborts. The receiver must close them. */
export function watchImages(
  stream: MediaStream,
  onImage: (image: CameraImage) => void,
  signal: AbortSignal,
): void {
  const { MediaStreamTrackProcessor } = window as { MediaStreamTrackProcessor?: Processor };
  const [track] = stream.getVideoTracks();
  // Reading straight from the track avoids waiting for a screen refresh. Not on Android, whose frames may be rotated.
  if (!MediaStreamTrackProcessor || !track || /Android/.test(navigator.userAgent))
    return fromVideo(stream, onImage, signal);
  const { readable } = new MediaStreamTrackProcessor({ track, maxBufferSize: 1 });
  fromTrack(readable, onImage, signal).catch(() => {
    if (!signal.aborted) fromVideo(stream, onImage, signal);
  });
}
