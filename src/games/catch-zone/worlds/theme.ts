import styles from './theme.module.css';
import type { WorldId } from './worldIds';

/** The class that gives an element, and all within it, a world's colours. The style sheet lists them. */
export function worldTheme(id: WorldId): string {
  return styles[id] ?? '';
}
