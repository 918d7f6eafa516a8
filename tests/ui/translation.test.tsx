import { render } from '@testing-library/react';
import { Play } from 'lucide-react';
import { describe, expect, test } from 'vitest';
import { Button } from '../../src/ui/Button';
import { surviveTranslation } from '../../src/ui/surviveTranslation';

const SWAPS = {
  replacing: (text: Text, font: Element) => text.replaceWith(font),
  'inserting and removing': (text: Text, font: Element) => {
    text.before(font);
    text.remove();
  },
};

function Line({ score, best, mark }: { score: number; best?: boolean; mark?: boolean }) {
  return (
    <p>
      Score {mark && <b>*</b>}
      {score}
      {best && ' best'}
      <Button icon={Play}>{best ? 'again' : 'start'}</Button>
    </p>
  );
}

describe.each(Object.entries(SWAPS))('in a page translated by %s text nodes', (_, swap) => {
  async function translated() {
    const view = render(<Line score={1} best />);
    surviveTranslation(view.container);
    const walker = document.createTreeWalker(view.container, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      swap(text, Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
    }
    await Promise.resolve();
    return view;
  }

  test('a changed text shows, and the others stay translated', async () => {
    const { container, rerender } = await translated();
    rerender(<Line score={2} best />);
    await expect.poll(() => container.textContent).toBe('SCORE 2 BESTAGAIN');
  });

  test('a text can be removed, and an element put before one', async () => {
    const { container, rerender } = await translated();
    rerender(<Line score={1} mark />);
    await expect.poll(() => container.textContent).toBe('SCORE *1start');
  });
});
