import { useEffect, useEffectEvent } from 'react';
import { useKeys } from '../../../platform/useKeys';
import { WIDTHS, type Brush } from './brush';

interface DrawingKeys {
  pickTool(tool: Brush['tool']): void;
  pickWidth(width: number): void;
  edit(edit: 'undo' | 'redo'): void;
}

/** The shortcuts that drawing apps share. */
export function useDrawingKeys({ pickTool, pickWidth, edit }: DrawingKeys): void {
  useKeys({
    KeyB: () => pickTool('pen'),
    KeyE: () => pickTool('eraser'),
    KeyF: () => pickTool('fill'),
    KeyL: () => pickTool('line'),
    KeyR: () => pickTool('box'),
    KeyO: () => pickTool('circle'),
    ...Object.fromEntries(WIDTHS.map((width, index) => [`Digit${index + 1}`, () => pickWidth(width)])),
  });

  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    // Shortcuts follow the letter printed on the key. Only a layout without Latin letters uses the key's position.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
    if (!(event.ctrlKey || event.metaKey) || (letter !== 'Z' && letter !== 'Y')) return;
    event.preventDefault();
    edit(letter === 'Y' || event.shiftKey ? 'redo' : 'undo');
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
