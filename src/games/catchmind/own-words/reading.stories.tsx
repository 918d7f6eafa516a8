import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { described } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { ColumnEditor } from './ColumnEditor';
import { EMPTY_DRAFT, outcomeOf, withText } from './draft';
import type { SheetLayout } from './reading/layout';
import { WordPreview } from './WordPreview';
import { WordWarnings } from './WordWarnings';

interface Args {
  list: string;
  englishLesson: boolean;
}

/** The table of columns, the warnings and the preview, for any list. */
function Reading({ list, englishLesson }: Args): ReactElement {
  const [draft, setDraft] = useState(() => withText(EMPTY_DRAFT, list));
  const layout = draft.layout && !('problem' in draft.layout) ? draft.layout : null;
  const outcome = outcomeOf(draft);
  const change = (changed: SheetLayout): void => setDraft({ ...draft, layout: changed });
  return (
    <div style={{ display: 'grid', gap: 'var(--space-3)', gridTemplateColumns: 'minmax(0, 1fr)' }}>
      {layout && <ColumnEditor layout={layout} onChange={change} />}
      {layout && (
        <WordWarnings
          layout={layout}
          outcome={outcome}
          lesson={englishLesson ? 'en' : null}
          onChange={change}
        />
      )}
      <WordPreview outcome={outcome} fileName={null} leftOut={layout?.leftOut.size ?? 0} />
    </div>
  );
}

/**
 * How a list was understood: its columns, anything doubtful with a press that reads it the other way, and the
 * words as they will be played.
 */
export default {
  title: 'Catchmind/Own words/Reading a list',
  component: Reading,
  subcomponents: { ColumnEditor, WordWarnings, WordPreview },
  decorators: [inBox(34)],
  args: { englishLesson: false },
  render: (args) => <Reading key={args.list} {...args} />,
  argTypes: {
    list: described('The list, as pasted.'),
    englishLesson: described('Answers must be in English.'),
  },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Sheet: Story = {
  args: { list: '번호,영단어,품사,뜻\n1,tiger,n.,호랑이\n2,swim,v.,수영하다\n4,fox,n.,여우' },
};
export const Doubtful: Story = { args: { list: 'Farm\ngoat,염소,3\nbarn,헛간,1\nhen,암탉,2' } };
export const Lesson: Story = { args: { list: 'tiger, 호랑이\n여우', englishLesson: true } };
export const Refused: Story = { args: { list: 'tiger\n"fox' } };
