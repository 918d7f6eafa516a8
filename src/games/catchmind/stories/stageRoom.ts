import { fillRoom, type RoomMembers, type FilledRoom } from '../../../features/rooms/stories/fillRoom';
import { createMemoryRooms, delivered } from '../../../features/rooms/stories/memoryRooms';
import type { Bot } from '../../../features/rooms/stories/memoryRooms';
import type { MemoryBudget } from '../../../rooms/memoryBudget';
import { ownWordMessages, type ClientMessage } from '../protocol';
import { CATCHMIND } from '../rules/game';
import { TIMES } from '../rules/limits';
import type { CatchmindSettings } from '../rules/settings';
import type { RoomView } from '../rules/view';
import { createCatchmindRoom, type CatchmindRoom } from '../store';
import { TIGER_OPS, WRONG_GUESSES } from './samples';

export const SCENES = ['lobby', 'choosing', 'drawing', 'last-seconds', 'reveal', 'ended'] as const;

/** The host draws first, unless they watch. */
export interface Staging extends RoomMembers {
  scene?: (typeof SCENES)[number];
  /** Nobody draws or guesses on the way to the scene. */
  idle?: boolean;
  settings?: Partial<CatchmindSettings>;
  budget?: MemoryBudget;
}

type Player = Pick<Bot<RoomView, ClientMessage>, 'view' | 'send'>;

export type StagedRoom = FilledRoom<RoomView, ClientMessage, CatchmindRoom>;

const WORDS = [['tiger', '호랑이'], ['cat', '고양이'], ['lion', '사자'], ['kitten']];
const ROUNDS = 4;

function asPlayer(room: CatchmindRoom): Player {
  return {
    get view() {
      return room.store.getState().view as RoomView;
    },
    send(message) {
      if (message.type === 'draw') room.draw(message.op);
      else room.send(message);
      return delivered();
    },
  };
}

/** For stories and tests: a real room in memory, played up to a scene. Its first word is "tiger". */
export async function stageRoom(staging: Staging = {}): Promise<StagedRoom> {
  const { scene = 'lobby', idle, settings } = staging;
  const staged = await fillRoom(
    createMemoryRooms<RoomView, ClientMessage>(CATCHMIND, staging.budget),
    createCatchmindRoom,
    staging,
  );
  const me = asPlayer(staged.room);
  const playerOf = (id: string): Player => staged.bots.find(({ view }) => view.meId === id) ?? me;
  const host = playerOf(me.view.hostId);

  function wait(ms: number): Promise<void> {
    staged.rooms.clock.advance(ms);
    return delivered();
  }

  const secondsLeft = (): number =>
    ('endsAt' in me.view.phase ? me.view.phase.endsAt - staged.rooms.clock.now() : 0) / 1000;

  async function drawAndGuess(): Promise<void> {
    const { phase, turn, round } = me.view;
    const drawer = playerOf('drawerId' in phase ? phase.drawerId : '');
    const choices = (drawer.view.phase.kind === 'choosing' && drawer.view.phase.choices) || [];
    const index = Math.max(
      choices.findIndex(({ text }) => text === 'tiger'),
      0,
    );
    await drawer.send({ type: 'choose', index });
    if (idle) return;
    for (const op of TIGER_OPS) await drawer.send({ type: 'draw', turn, op });
    for (const [place, bot] of staged.bots.filter((other) => other !== drawer).entries()) {
      await wait(20_000 / staged.bots.length);
      const right = (place + round) % 3 === 2;
      await bot.send({ type: 'say', text: (right ? choices[index]?.text : WRONG_GUESSES[place % 5]) ?? '' });
    }
  }

  await host.send({ type: 'settings', settings: { name: '3학년 2반', ...settings } });
  if (scene === 'lobby') return staged;
  // With three words, the first is sure to be offered.
  for (const message of ownWordMessages(scene === 'ended' ? WORDS : WORDS.slice(0, 3)))
    await host.send(message);
  await host.send({ type: 'settings', settings: { rounds: ROUNDS, ...settings } });
  await host.send({ type: 'start' });
  if (scene === 'choosing') return staged;
  do {
    await drawAndGuess();
    if (scene === 'drawing') return staged;
    await wait((secondsLeft() - (scene === 'last-seconds' ? 9 : 0)) * 1000);
    if (scene !== 'ended') return staged;
    await wait(TIMES.revealMs);
  } while (me.view.phase.kind !== 'ended');
  return staged;
}
