import { PureArgsTable } from '@storybook/addon-docs/blocks';
import type { Args } from '@storybook/react-vite';
import { RotateCcw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { PreparedStory } from 'storybook/internal/types';
import { Button } from '../../src/ui/Button';
import { Segmented } from '../../src/ui/Segmented';
import { DEVICES, type DeviceId } from '../devices';
import styles from './docs.module.css';
import { StoryFrame } from './StoryFrame';

const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'ko', label: '한국어' },
  { value: 'both', label: 'Both' },
];

const SCREENS = Object.entries(DEVICES).map(([id, { name }]) => ({ value: id as DeviceId, label: name }));

export interface DemoProps {
  stories: readonly [PreparedStory, ...PreparedStory[]];
  /** As the toolbar has them. */
  language: string;
  motion: string;
}

/** One of a component's stories at a time, live, with its controls, at any screen size and in either language. */
export function Demo({ stories, motion, ...toolbar }: DemoProps): ReactElement {
  const [story, setStory] = useState(stories[0]);
  const [args, setArgs] = useState<Args>();
  const [language, setLanguage] = useState(toolbar.language);
  const [device, setDevice] = useState<DeviceId>('laptop');
  const [replays, setReplays] = useState(0);
  const fillsScreen = story.parameters.layout === 'fullscreen';
  const controls = Object.entries(story.argTypes).filter(([, { control }]) => control);
  // Only these can be sent to a frame: the other args are callbacks.
  const initialArgs = Object.fromEntries(controls.map(([name]) => [name, story.initialArgs[name]]));

  function show(next: PreparedStory): void {
    setStory(next);
    setArgs(undefined);
  }

  return (
    <>
      <div className={`sb-unstyled ${styles.demo}`}>
        {stories.length > 1 && (
          <div role="group" aria-label="Story" className={styles.row}>
            {stories.map((one) => (
              <Button key={one.id} size="small" aria-pressed={one.id === story.id} onClick={() => show(one)}>
                {one.name}
              </Button>
            ))}
          </div>
        )}
        {story.parameters.docs?.description?.story && <p>{story.parameters.docs.description.story}</p>}
        <div className={styles.frames}>
          {(language === 'both' ? ['en', 'ko'] : [language]).map((shown) => (
            <StoryFrame
              key={[story.id, shown, motion, replays].join()}
              storyId={story.id}
              title={`${story.name} (${shown})`}
              globals={`language:${shown};motion:${motion}`}
              args={args}
              screen={fillsScreen ? DEVICES[device] : undefined}
            />
          ))}
        </div>
        <div className={styles.row}>
          <Segmented label="Language" options={LANGUAGES} value={language} onChange={setLanguage} />
          {fillsScreen && <Segmented label="Screen" options={SCREENS} value={device} onChange={setDevice} />}
          <Button size="small" icon={RotateCcw} onClick={() => setReplays(replays + 1)}>
            Replay
          </Button>
        </div>
      </div>
      {controls.length > 0 && (
        <div className={styles.controls}>
          <PureArgsTable
            key={story.id}
            rows={Object.fromEntries(controls)}
            args={args ?? initialArgs}
            updateArgs={(changes) => setArgs({ ...(args ?? initialArgs), ...changes })}
            resetArgs={() => setArgs(initialArgs)}
          />
        </div>
      )}
    </>
  );
}
