import type { Preview } from '@storybook/react-vite';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { MemoryRouter } from 'react-router';
import '../src/ui/base.css';
import type { Language } from '../src/platform/language';
import { changeSettings } from '../src/platform/settings';
import { Motion } from '../src/ui/Motion';
import { useDocumentPreferences } from '../src/ui/useDocumentPreferences';

interface StageProps {
  language: Language;
  reduceMotion: boolean;
  children: ReactNode;
}

function Stage({ language, reduceMotion, children }: StageProps): ReactElement {
  useLayoutEffect(() => changeSettings({ language, reduceMotion }), [language, reduceMotion]);
  useDocumentPreferences();
  return (
    <MemoryRouter>
      <Motion>{children}</Motion>
    </MemoryRouter>
  );
}

function toolbar(title: string, icon: string, items: Record<string, string>): object {
  const choices = Object.entries(items).map(([value, label]) => ({ value, title: label }));
  return { description: title, toolbar: { icon, items: choices, dynamicTitle: true } };
}

const preview: Preview = {
  globalTypes: {
    language: toolbar('Language', 'globe', { en: 'English', ko: '한국어' }),
    motion: toolbar('Motion', 'lightning', { full: 'Full motion', reduced: 'Reduced motion' }),
  },
  initialGlobals: { language: 'en', motion: 'full' },
  parameters: {
    viewport: {
      options: {
        phone: { name: 'Phone', styles: { width: '360px', height: '640px' } },
        laptop: { name: 'Laptop', styles: { width: '1366px', height: '768px' } },
        projector: { name: 'Projector', styles: { width: '1920px', height: '1080px' } },
      },
    },
  },
  decorators: [
    (Story, { globals }) => (
      <Stage language={globals.language === 'ko' ? 'ko' : 'en'} reduceMotion={globals.motion === 'reduced'}>
        <Story />
      </Stage>
    ),
  ],
};

export default preview;
