import { watchImages } from './camera/images';
import { faultOfError, faultOfPage, openCamera } from './camera/openCamera';
import { createPump } from './camera/pump';
import { CAMERA_IDLE, useCameraStore, type Fault } from './cameraStore';
import { CAMERA_OFF, usePoseStore } from './poseStore';
import { createPublisher } from './publish';
import type { Recognition } from './recogniser';
import { createSteering, type Steering } from './steering/steering';
import type { Tuning } from './steering/tuning';
import { openWorkerLink } from './worker/link';
import type { CameraImage } from './worker/protocol';
import { createSupervisor, type Choice } from './worker/supervisor';

/** A camera that has sent nothing by now is said to have no picture. */
const FIRST_PICTURE_MS = 5000;

export interface SessionOptions {
  deviceId: string | null;
  /** Both are read on every frame. */
  players(): number;
  tuning(): Tuning;
}

export interface Session {
  /** Nothing is recognised until the first call. */
  use(choice: Choice): void;
  recentre: Steering['recentre'];
  stop(): void;
}

/** One spell of the camera being on: camera → worker → steering → stores. A fault ends it. */
export function startSession({ deviceId, players, tuning }: SessionOptions): Session {
  const ended = new AbortController();
  const steering = createSteering();
  const publish = createPublisher();
  let stream: MediaStream | null = null;
  let ready = false;
  let hasPicture = false;
  let blankTimer: ReturnType<typeof setInterval> | undefined;

  const supervisor = createSupervisor(openWorkerLink, {
    loading: (loading) => useCameraStore.setState({ loading }),
    steering(choice) {
      ready = choice !== null;
      if (choice) usePoseStore.setState({ poses: choice.poses, modelName: choice.name });
      else usePoseStore.setState({ status: 'loading', players: nobody() });
      pump.start();
    },
    fault: (fault) => (fault === 'own-model' ? useCameraStore.setState({ fault }) : fail(fault)),
  });
  const pump = createPump(read, navigator.hardwareConcurrency <= 4);

  function nobody(): null[] {
    return Array<null>(players()).fill(null);
  }

  function accept(recognition: Recognition): void {
    if (ended.signal.aborted) return;
    const timeMs = performance.now();
    const readings = nobody().map((_, index) => recognition.readings[index] ?? null);
    publish({ ...recognition, steered: steering.steer(readings, tuning(), timeMs) }, timeMs);
  }

  async function read(image: CameraImage | null): Promise<void> {
    const muted = stream?.getVideoTracks()[0]?.muted;
    if (!ready || document.hidden || (muted && !image)) {
      image?.close();
      if (ready && muted) accept({ readings: [], trouble: 'no-picture' });
      return;
    }
    const recognition = await supervisor.read(image, players());
    if (recognition) accept(recognition);
  }

  function watch(opened: MediaStream): void {
    stream = opened;
    if (ended.signal.aborted) return release();
    for (const track of opened.getVideoTracks())
      track.addEventListener('ended', () => fail('unplugged'), { signal: ended.signal });
    useCameraStore.setState({ stream });
    blankTimer = setInterval(() => {
      if (ready && !hasPicture) accept({ readings: [], trouble: 'no-picture' });
    }, FIRST_PICTURE_MS);
    const offer = (image: CameraImage): void => {
      hasPicture = true;
      pump.offer(image);
    };
    watchImages(opened, offer, ended.signal);
  }

  function release(): void {
    ended.abort();
    clearInterval(blankTimer);
    pump.stop();
    supervisor.stop();
    for (const track of stream?.getTracks() ?? []) track.stop();
  }

  function fail(fault: Fault): void {
    if (ended.signal.aborted) return;
    release();
    useCameraStore.setState({ ...CAMERA_IDLE, fault });
    usePoseStore.setState({ ...CAMERA_OFF, status: 'error', players: nobody() });
  }

  useCameraStore.setState(CAMERA_IDLE);
  usePoseStore.setState({ ...CAMERA_OFF, status: 'loading', players: nobody() });
  const ruledOut = faultOfPage();
  if (ruledOut) fail(ruledOut);
  else
    openCamera(deviceId)
      .then(watch)
      .catch((error: unknown) => fail(faultOfError(error)));

  return {
    use(choice) {
      if (ended.signal.aborted) return;
      useCameraStore.setState({ fault: null });
      supervisor.use(choice);
    },
    recentre: steering.recentre,
    stop() {
      release();
      useCameraStore.setState(CAMERA_IDLE);
      usePoseStore.setState(CAMERA_OFF);
    },
  };
}
