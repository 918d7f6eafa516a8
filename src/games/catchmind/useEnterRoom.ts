import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useLanguage } from '../../platform/language';
import { ENTRY_PATH } from './connection/address';
import { requestRoom, requestSeat, type Answer, type Failure } from './connection/api';
import type { Ticket } from './protocol';
import type { Settings } from './rules/settings';
import { findSeat, keepSeat, profileSlot } from './saved';
import { handOver } from './connection/handOver';

export interface EnterRoom {
  busy: boolean;
  failure: Failure | null;
  create(nickname: string, settings?: Partial<Settings>): void;
  join(nickname: string, code: string): void;
}

/** Gets a seat in a new or an existing room, and goes there. */
export function useEnterRoom(): EnterRoom {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const language = useLanguage();
  const [state, setState] = useState<Pick<EnterRoom, 'busy' | 'failure'>>({ busy: false, failure: null });

  async function enter(nickname: string, request: () => Promise<Answer<Ticket>>): Promise<void> {
    if (state.busy) return;
    setState({ busy: true, failure: null });
    profileSlot.update((profile) => ({ ...profile, nickname }));
    const answer = await request();
    if (!answer.ok) return setState({ busy: false, failure: answer.failure });
    const { code, token, address } = answer.value;
    keepSeat({ code, token, address, nickname, mutedIds: findSeat(code)?.mutedIds ?? [] });
    handOver(answer.value);
    return navigate({ pathname: `${ENTRY_PATH}/${code}`, search }, { replace: pathname !== ENTRY_PATH });
  }

  return {
    ...state,
    create: (nickname, settings) =>
      void enter(nickname, () => requestRoom({ nickname, settings: { language, ...settings } })),
    join: (nickname, code) => void enter(nickname, () => requestSeat(code, nickname, findSeat(code))),
  };
}
