import { composeStory, type Meta, type StoryObj } from '@storybook/react-vite';
import type { ComponentType, ReactElement } from 'react';
import { LanguageOverride, type Language } from '../../platform/language';
import styles from './stories.module.css';

interface Column {
  name: string;
  language?: Language;
  /** Holds a control, named by a CSS selector, in one of these states. */
  held?: { control: string; state: 'hover' | 'focus-visible' | 'active' };
}

const LANGUAGES: Column[] = [
  { name: 'English', language: 'en' },
  { name: '한국어', language: 'ko' },
];

/** In rem. A story that fills its screen needs a height, and takes the cell for its screen. */
interface CellSize {
  width: number;
  height?: number;
}

type Stories = Record<string, object>;

interface GridProps {
  rows: { name: string; Story: ComponentType }[];
  columns: Column[];
  size: CellSize;
}

/** The pseudo-states addon gives each rule for `:hover` and the like a twin for this class. */
function hold(cell: HTMLElement | null, { held }: Column): void {
  if (!cell || !held) return;
  const control = cell.querySelector(held.control);
  if (!control) throw new Error(`The story has no ${held.control}.`);
  control.classList.add(`pseudo-${held.state}`);
}

function Grid({ rows, columns, size: { width, height } }: GridProps): ReactElement {
  return (
    <div className={styles.grid}>
      {rows.map(({ name, Story }) => (
        <div key={name} className={styles.row} style={{ width: `${(width + 1) * columns.length}rem` }}>
          {columns.map((column) => (
            <figure key={column.name} style={{ width: `${width}rem` }}>
              <figcaption>
                <strong>{name}</strong> {column.name}
              </figcaption>
              <div
                lang={column.language}
                ref={(cell) => hold(cell, column)}
                className={height ? styles.screen : undefined}
                style={{ height: height && `${height}rem` }}
              >
                <LanguageOverride value={column.language ?? null}>
                  <Story />
                </LanguageOverride>
              </div>
            </figure>
          ))}
        </div>
      ))}
    </div>
  );
}

/** `NotSaved` becomes "Not saved". */
function inWords(exportName: string): string {
  return exportName.replace(/(?<=.)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

function grid(meta: object, stories: Stories, columns: Column[], size: CellSize): StoryObj {
  const rows = Object.entries(stories).map(([name, story]) => ({
    name: inWords(name),
    Story: composeStory(story as StoryObj, meta as Meta) as ComponentType,
  }));
  return {
    parameters: {
      layout: 'padded',
      controls: { disable: true },
      // The preview's decorator draws this.
      Grid: () => <Grid rows={rows} columns={columns} size={size} />,
    },
  };
}

/** These stories side by side, for a component that has no words of its own. */
export function stateGrid(meta: object, stories: Stories, size: CellSize): StoryObj {
  return grid(meta, stories, [{ name: '' }], size);
}

/** These stories side by side, each in English and in Korean. */
export function languageGrid(meta: object, stories: Stories, size: CellSize): StoryObj {
  return grid(meta, stories, LANGUAGES, size);
}

/** Each of these stories with its `control`, a CSS selector, at rest, hovered, focused and pressed. */
export function interactionGrid(
  meta: object,
  stories: Stories,
  size: CellSize,
  control = 'button',
): StoryObj {
  const columns: Column[] = [
    { name: 'At rest' },
    { name: 'Hover', held: { control, state: 'hover' } },
    { name: 'Focus', held: { control, state: 'focus-visible' } },
    { name: 'Pressed', held: { control, state: 'active' } },
  ];
  return grid(meta, stories, columns, size);
}

/** A story for each value of one arg, for a grid. */
export function storiesFor(arg: string, values: readonly (string | number)[]): Stories {
  return Object.fromEntries(values.map((value) => [value, { args: { [arg]: value } }]));
}
