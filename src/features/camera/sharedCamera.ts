import { useCameraStore } from '../../pose/cameraStore';
import { startSession, type Session } from '../../pose/session';
import { BUILT_IN, type Choice } from '../../pose/worker/supervisor';
import { loadSteeringModel, onSteeringModelChange } from '../models/steeringModel';
import { cameraSlot } from './cameraSettings';

/** Long enough for the next page to mount and take over, short enough that the light is seen to go out. */
const LINGER_MS = 1000;

const users = new Set<{ players: number }>();
let running: { session: Session; stopListening: (() => void)[] } | null = null;
let players = 1;
let lingering: ReturnType<typeof setTimeout> | undefined;
let choosing = 0;

async function chooseRecogniser(): Promise<void> {
  const turn = ++choosing;
  // A Teachable Machine model knows only one player.
  const model = players === 1 ? await loadSteeringModel() : null;
  const choice: Choice = model
    ? { name: model.name, poses: model.poses, spec: { kind: 'teachable', model: model.spec } }
    : BUILT_IN;
  if (turn === choosing) running?.session.use(choice);
}

function stop(): void {
  running?.session.stop();
  for (const stopListening of running?.stopListening ?? []) stopListening();
  running = null;
}

/** A camera that was missing is tried again as soon as one is plugged in. */
function listenForDevices(): () => void {
  const onChange = (): void => {
    const { fault } = useCameraStore.getState();
    if (fault === 'absent' || fault === 'unplugged') start();
  };
  navigator.mediaDevices?.addEventListener?.('devicechange', onChange);
  return () => navigator.mediaDevices?.removeEventListener?.('devicechange', onChange);
}

function start(): void {
  stop();
  const { deviceId } = cameraSlot.get();
  running = {
    session: startSession({ deviceId, players: () => players, tuning: cameraSlot.get }),
    stopListening: [
      onSteeringModelChange(() => void chooseRecogniser()),
      cameraSlot.subscribe(() => {
        // Not from inside the listener, where the new session's own would be called in the same round.
        if (cameraSlot.get().deviceId !== deviceId) queueMicrotask(retryCamera);
      }),
      listenForDevices(),
    ],
  };
  void chooseRecogniser();
}

/** Turns the camera on, if nobody else has. Returns the function that lets go of it. */
export function holdCamera(wanted: number): () => void {
  const user = { players: wanted };

  function update(): void {
    clearTimeout(lingering);
    if (users.size === 0) return void (lingering = setTimeout(stop, LINGER_MS));
    const before = players;
    players = Math.max(...[...users].map((each) => each.players));
    if (!running) start();
    else if (players !== before) void chooseRecogniser();
  }

  users.add(user);
  update();
  return () => {
    users.delete(user);
    update();
  };
}

/** Starts again from the camera prompt, if anyone still wants the camera. */
export function retryCamera(): void {
  if (users.size > 0) start();
}

export function retryOwnModel(): void {
  void chooseRecogniser();
}

export function currentSession(): Session | null {
  return running?.session ?? null;
}
