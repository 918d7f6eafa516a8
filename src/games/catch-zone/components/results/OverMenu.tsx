import { LayoutGrid } from 'lucide-react';
import type { ReactElement } from 'react';
import { GameMenu, MenuRow } from '../../../../features/play/GameMenu';
import { StartButton } from '../../../../features/play/StartButton';
import { Leaderboard } from '../../../../features/scores/Leaderboard';
import { boardOf, INPUTS, scoresSlot } from '../../../../features/scores/scores';
import { useLanguage, useTexts } from '../../../../platform/language';
import { useSlot } from '../../../../platform/storage/slot';
import { Button } from '../../../../ui/Button';
import { MENU_TEXTS } from '../../menuTexts';
import type { GameOptions } from '../../options';
import { boardName } from '../../results';
import { ZONE_TEXTS } from '../../texts';
import type { Result } from '../../useResults';
import styles from '../menus.module.css';
import { Outcome } from './Outcome';
import { ShareButton } from './ShareButton';

export interface OverMenuProps {
  options: GameOptions;
  results: readonly Result[];
  onAgain(): void;
  onMenu(): void;
}

export function OverMenu({ options, results, onAgain, onMenu }: OverMenuProps): ReactElement {
  const texts = useTexts(MENU_TEXTS);
  const { player: playerName } = useTexts(ZONE_TEXTS);
  const language = useLanguage();
  const scores = useSlot(scoresSlot);
  const solo = results.length === 1 ? results[0] : undefined;
  const top = Math.max(...results.map(({ saved }) => saved.score));
  const leaders = results.flatMap(({ saved }, player) => (saved.score === top ? player : []));
  const winner = leaders.length === 1 ? leaders[0] : undefined;
  const duelTitle = winner === undefined ? texts.draw : texts.wins(playerName(winner + 1));
  const ghostScore = options.challenge?.score;

  return (
    <GameMenu label={texts.gameOver} dim className={styles.over}>
      <div className={styles.columns}>
        <div className={styles.stack}>
          <h2>{solo ? texts.gameOver : duelTitle}</h2>
          <div className={styles.outcomes}>
            {results.map((result, player) => (
              <Outcome
                key={result.saved.id}
                result={result}
                ranked={scores.some(({ id }) => id === result.saved.id)}
                label={solo ? undefined : playerName(player + 1)}
                winner={solo ? undefined : player === winner}
              />
            ))}
          </div>
          {ghostScore !== undefined && (
            <p className={styles.about} data-testid="verdict">
              {texts.verdict[top > ghostScore ? 'won' : top < ghostScore ? 'lost' : 'tied'](
                ghostScore.toLocaleString(language),
              )}
            </p>
          )}
          <StartButton label={texts.again} onStart={onAgain} />
          <MenuRow>
            <Button icon={LayoutGrid} onClick={onMenu}>
              {texts.menu}
            </Button>
            {solo && <ShareButton recording={{ ...options, moves: solo.player.moves }} />}
          </MenuRow>
        </div>
        <div className={styles.boards}>
          {INPUTS.filter((input) => results.some(({ saved }) => saved.input === input)).map((input) => (
            <Leaderboard
              key={input}
              input={input}
              scores={boardOf(scores, boardName(options.mode, options.day), input)}
              freshIds={results.map(({ saved }) => saved.id)}
            />
          ))}
        </div>
      </div>
    </GameMenu>
  );
}
