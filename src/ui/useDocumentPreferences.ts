import { useLayoutEffect } from 'react';
import { useLanguage } from '../platform/language';
import { useReducedMotion } from '../platform/reducedMotion';

/** Puts the language and the motion preference on `<html>`, for screen readers and style sheets. */
export function useDocumentPreferences(): void {
  const language = useLanguage();
  const reducedMotion = useReducedMotion();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.motion = reducedMotion ? 'reduced' : 'full';
  }, [language, reducedMotion]);
}
