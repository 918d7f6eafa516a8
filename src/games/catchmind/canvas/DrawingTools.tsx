import { Circle, Eraser, PaintBucket, Pencil, Redo2, Slash, Square, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { defineTexts, useLanguage, useTexts } from '../../../platform/language';
import { IconButton } from '../../../ui/Button';
import { WIDTHS, type Brush } from './brush';
import { PALETTE } from './palette';
import styles from './DrawingTools.module.css';
import { useDrawingKeys } from './useDrawingKeys';

const TEXTS = defineTexts({
  en: {
    tools: 'Drawing tools',
    colors: 'Colours',
    widths: 'Line width',
    widthNames: ['Thin', 'Medium', 'Thick', 'Very thick'],
    pen: 'Pen',
    eraser: 'Eraser',
    fill: 'Fill',
    line: 'Line',
    box: 'Box',
    circle: 'Circle',
    undo: 'Undo',
    redo: 'Redo',
    clear: 'Clear',
  },
  ko: {
    tools: '그리기 도구',
    colors: '색상 팔레트',
    widths: '굵기',
    widthNames: ['가늘게', '보통', '굵게', '아주 굵게'],
    pen: '펜',
    eraser: '지우개',
    fill: '채우기',
    line: '직선',
    box: '네모',
    circle: '동그라미',
    undo: '되돌리기',
    redo: '다시 실행',
    clear: '모두 지우기',
  },
});

const TOOLS = [
  { tool: 'pen', icon: Pencil, key: 'B' },
  { tool: 'eraser', icon: Eraser, key: 'E' },
  { tool: 'fill', icon: PaintBucket, key: 'F' },
  { tool: 'line', icon: Slash, key: 'L' },
  { tool: 'box', icon: Square, key: 'R' },
  { tool: 'circle', icon: Circle, key: 'O' },
] as const;

export type Edit = 'undo' | 'redo' | 'clear';

const EDITS = [
  { edit: 'undo', icon: Undo2 },
  { edit: 'redo', icon: Redo2 },
  { edit: 'clear', icon: Trash2 },
] as const;

export interface DrawingToolsProps {
  brush: Brush;
  onBrush(brush: Brush): void;
  /** Which edits would change the drawing. */
  can: Record<Edit, boolean>;
  onEdit(edit: Edit): void;
}

/** The drawer's colours, widths, tools and edits, each large enough for a finger or a head's pointer. */
export function DrawingTools({ brush, onBrush, can, onEdit }: DrawingToolsProps): ReactElement {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const change = (changes: Partial<Brush>): void => onBrush({ ...brush, ...changes });
  const pickWidth = (width: number): void =>
    change({ width, tool: brush.tool === 'fill' ? 'pen' : brush.tool });
  useDrawingKeys({
    pickTool: (tool) => change({ tool }),
    pickWidth,
    edit: (edit) => can[edit] && onEdit(edit),
  });

  return (
    <div role="group" aria-label={texts.tools} className={styles.tools}>
      <div role="group" aria-label={texts.colors} className={styles.palette}>
        {PALETTE.map((swatch, color) => (
          <button
            key={swatch.hex}
            type="button"
            aria-label={swatch[language]}
            title={swatch[language]}
            aria-pressed={color === brush.color}
            style={{ backgroundColor: swatch.hex }}
            onClick={() => change({ color, tool: brush.tool === 'eraser' ? 'pen' : brush.tool })}
          />
        ))}
      </div>
      <div role="group" aria-label={texts.widths} className={styles.widths}>
        {WIDTHS.map((width, index) => (
          <button
            key={width}
            type="button"
            aria-label={texts.widthNames[index]}
            title={`${texts.widthNames[index]} (${index + 1})`}
            aria-pressed={width === brush.width}
            onClick={() => pickWidth(width)}
          >
            <span style={{ width: `${22 + index * 18}%`, background: PALETTE[brush.color]?.hex }} />
          </button>
        ))}
      </div>
      <div role="group" className={styles.kinds}>
        {TOOLS.map(({ tool, icon, key }) => (
          <IconButton
            key={tool}
            size="small"
            icon={icon}
            label={texts[tool]}
            title={`${texts[tool]} (${key})`}
            aria-pressed={tool === brush.tool}
            onClick={() => change({ tool })}
          />
        ))}
      </div>
      <div role="group" className={styles.edits}>
        {EDITS.map(({ edit, icon }) => (
          <IconButton
            key={edit}
            size="small"
            icon={icon}
            label={texts[edit]}
            disabled={!can[edit]}
            onClick={() => onEdit(edit)}
          />
        ))}
      </div>
    </div>
  );
}
