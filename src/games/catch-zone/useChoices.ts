import { useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { relaxedSlot } from '../../features/play/relaxed';
import { parseSeed } from '../../features/play/seed';
import { useSlot } from '../../platform/storage/slot';
import { challengeIn } from './challengeLink';
import { MODES, type Choices, type Mode } from './options';
import { preferencesSlot } from './preferences';
import type { ChallengeProblem } from './rules/challenge';

export type LinkProblem = ChallengeProblem | 'seed' | 'mode';

export interface Chooser {
  choices: Choices;
  /** What was wrong with the address. The game is playable all the same. */
  problem: LinkProblem | null;
  /** Also leaves a challenge. */
  chooseMode(mode: Mode): void;
}

/** The address first, then what was chosen last time. */
export function useChoices(): Chooser {
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const query = new URLSearchParams(search);
  const relaxed = useSlot(relaxedSlot);
  const savedMode = useSlot(preferencesSlot).mode;
  const opened = useMemo(() => challengeIn(hash), [hash]);

  const linkedMode = MODES.find((mode) => mode === query.get('mode')?.toLowerCase());
  const mode = linkedMode ?? savedMode;
  const seed = parseSeed(query.get('seed'));
  const challenge = opened?.ok ? opened.challenge : null;
  const choices = useMemo(() => ({ mode, seed, relaxed, challenge }), [mode, seed, relaxed, challenge]);

  function findProblem(): LinkProblem | null {
    if (opened && !opened.ok) return opened.problem;
    if (query.has('seed') && seed === null) return 'seed';
    return query.has('mode') && !linkedMode ? 'mode' : null;
  }

  return {
    choices,
    problem: findProblem(),
    chooseMode(chosen) {
      preferencesSlot.update((preferences) => ({ ...preferences, mode: chosen }));
      query.set('mode', chosen);
      void navigate({ search: query.toString() }, { replace: true });
    },
  };
}
