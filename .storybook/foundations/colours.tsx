import type { ReactElement } from 'react';
import { contrastRatio, wcagLevel } from './contrast';
import styles from './foundations.module.css';
import { Tile, Tiles } from './Tiles';
import { TOKENS, tokensStartingWith } from './tokens';

const valueOf = (colour: string): string => TOKENS.get(`--color-${colour}`) ?? '';

function Contrast({ text, on }: { text: string; on: string }): ReactElement {
  const ratio = contrastRatio(valueOf(text), valueOf(on));
  return (
    <span>
      {text} on {on}: <b>{(Math.floor(ratio * 10) / 10).toFixed(1)}</b>, {wcagLevel(ratio)}
    </span>
  );
}

function Swatch({ colour, use }: { colour: string; use?: string }): ReactElement {
  const value = valueOf(colour);
  const solid = value.startsWith('#');
  const dark = solid && contrastRatio(value, valueOf('paper')) > contrastRatio(value, valueOf('ink'));
  const text = dark ? 'paper' : 'ink';
  const detail = (
    <>
      <span>{value}</span>
      {use && <span>{use}</span>}
      {solid && <Contrast text={text} on={colour} />}
      {dark && <Contrast text={colour} on="cream" />}
    </>
  );
  return (
    <Tile name={`--color-${colour}`} detail={detail} flush>
      <div className={styles.swatch} style={{ background: value, color: valueOf(text) }}>
        {solid && 'Aa 가'}
      </div>
    </Tile>
  );
}

/** Colours by name, each with what it is used for. */
export function Colours({ uses }: { uses: Record<string, string> }): ReactElement {
  return (
    <Tiles width={17}>
      {Object.entries(uses).map(([colour, use]) => (
        <Swatch key={colour} colour={colour} use={use} />
      ))}
    </Tiles>
  );
}

/** Every shade of one hue. */
export function Hue({ name }: { name: string }): ReactElement {
  return (
    <Tiles width={17}>
      {tokensStartingWith(`--color-${name}`).map(([token]) => (
        <Swatch key={token} colour={token.replace('--color-', '')} />
      ))}
    </Tiles>
  );
}
