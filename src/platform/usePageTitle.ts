import { useEffect } from 'react';
import { defineTexts, useTexts } from './language';

export const APP_NAME = defineTexts({ en: 'Catch Arcade', ko: '캐치 아케이드' });

export function usePageTitle(title: string | null): void {
  const app = useTexts(APP_NAME);
  useEffect(() => {
    document.title = title ? `${title} · ${app}` : app;
  }, [title, app]);
}
