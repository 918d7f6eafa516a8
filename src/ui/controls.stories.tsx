import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { Button } from './Button';
import { Confetti } from './Confetti';
import { Dialog } from './Dialog';
import { Notice } from './Notice';
import { Panel } from './Panel';
import { ProgressBar } from './ProgressBar';
import { Replay } from './Replay';
import { Segmented } from './Segmented';
import { Slider } from './Slider';
import { Switch } from './Switch';

export default { title: 'Design/Controls' } satisfies Meta;

export const Fields: StoryObj = {
  render: function Fields() {
    const [percent, setPercent] = useState(50);
    const options = [0, 50, 100].map((value) => ({ value, label: `${value}%` }));
    return (
      <Panel>
        <Segmented label="Segmented" showLabel options={options} value={percent} onChange={setPercent} />
        <Slider
          label="Slider"
          min={0}
          max={100}
          value={percent}
          valueText={`${percent}%`}
          onChange={setPercent}
        />
        <Switch
          label="Switch"
          hint="With a hint"
          checked={percent > 0}
          onChange={(on) => setPercent(on ? 50 : 0)}
        />
        <ProgressBar label="Progress" value={percent / 100} />
        <ProgressBar label="A wait of unknown length" />
      </Panel>
    );
  },
};

export const Notices: StoryObj = {
  render: () => (
    <Panel>
      <Notice>Something worth knowing.</Notice>
      <Notice tone="success">It worked.</Notice>
      <Notice tone="error" title="What went wrong" action={<Button size="small">Try again</Button>}>
        And what to do about it.
      </Notice>
    </Panel>
  ),
};

export const Modal: StoryObj = {
  render: function Modal() {
    const [open, setOpen] = useState(true);
    return open ? (
      <Dialog title="A question" onClose={() => setOpen(false)}>
        <Button onClick={() => setOpen(false)}>Close</Button>
      </Dialog>
    ) : (
      <Button onClick={() => setOpen(true)}>Open</Button>
    );
  },
};

export const ConfettiBurst: StoryObj = {
  render: () => (
    <Replay>
      <Confetti />
    </Replay>
  ),
};
