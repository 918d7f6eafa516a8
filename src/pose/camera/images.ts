import type { CameraImage } from '../worker/protocol';

type Processor = new (init: { track: MediaStreamTrack; maxBufferSize: number }) => {
  readable: ReadableStream<VideoFrame>;
};

/** Some browsers announce no frames for a video that is not on the page. It is then read this often. */
const POLL_MS = 45;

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
  let request: number | undefined;

  function stopWaiting(): void {
    clearTimeout(timer);
    if (request !== undefined) video.cancelVideoFrameCallback(request);
  }

  function grab(): void {
    stopWaiting();
    timer = window.setTimeout(grab, POLL_MS);
    request = video.requestVideoFrameCallback?.(grab);
    if (video.paused) video.play().catch(() => undefined);
    if (video.readyState >= video.HAVE_CURRENT_DATA) createImageBitmap(video).then(onImage, () => undefined);
  }

  signal.addEventListener('abort', () => {
    stopWaiting();
    video.srcObject = null;
  });
  grab();
}

/** Hands over each of the camera's pictures until `signal` aborts. The receiver must close them. */
export function watchImages(
  stream: MediaStream,
  onImage: (image: CameraImage) => void,
  signal: AbortSignal,
): void {
  const { MediaStreamTrackProcessor } = window as { MediaStreamTrackProcessor?: Processor };
  const [track] = stream.getVideoTracks();
  // Straight from the track, a picture need not wait for the screen. Android's may lie on their side.
  if (!MediaStreamTrackProcessor || !track || /Android/.test(navigator.userAgent))
    return fromVideo(stream, onImage, signal);
  const { readable } = new MediaStreamTrackProcessor({ track, maxBufferSize: 1 });
  fromTrack(readable, onImage, signal).catch(() => {
    if (!signal.aborted) fromVideo(stream, onImage, signal);
  });
}
