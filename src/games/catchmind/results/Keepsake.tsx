import { Download } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { download } from '../../../platform/download';
import { defineTexts, useTexts } from '../../../platform/language';
import { IconButton } from '../../../ui/Button';
import { ProgressBar } from '../../../ui/ProgressBar';
import { toPng } from '../canvas/toPng';
import type { DrawAction } from '../rules/drawing';
import type { PictureLabel } from '../rules/view';
import styles from './GameEndModal.module.css';

const TEXTS = defineTexts({
  en: {
    picture: (word: string, name: string) => `${word}, drawn by ${name}`,
    save: (word: string) => `Save “${word}” as PNG`,
    loading: 'Loading the drawing',
  },
  ko: {
    picture: (word, name) => `${name} 님이 그린 ${word}`,
    save: (word) => `‘${word}’ 그림을 PNG로 저장`,
    loading: '그림을 불러오는 중',
  },
});

export interface KeepsakeProps {
  label: PictureLabel;
  /** Undefined until the server has sent them. */
  actions: readonly DrawAction[] | undefined;
}

function fileName({ round, word }: PictureLabel): string {
  return `catchmind-${round}-${word.replace(/[^\p{L}\p{N}]+/gu, '-')}.png`;
}

/** One finished drawing, to look at and to save. */
export function Keepsake({ label, actions }: KeepsakeProps): ReactElement {
  const texts = useTexts(TEXTS);
  const [png, setPng] = useState<{ blob: Blob; address: string } | null>(null);

  useEffect(() => {
    if (!actions) return undefined;
    const wanted = new AbortController();
    void toPng(actions, wanted.signal).then((blob) => {
      if (!blob || wanted.signal.aborted) return;
      const address = URL.createObjectURL(blob);
      wanted.signal.addEventListener('abort', () => URL.revokeObjectURL(address));
      setPng({ blob, address });
    });
    return () => wanted.abort();
  }, [actions]);

  return (
    <figure data-testid="keepsake" className={styles.keepsake}>
      <div className={styles.picture}>
        {png ? (
          <img src={png.address} alt={texts.picture(label.word, label.drawerName)} />
        ) : (
          <ProgressBar label={texts.loading} />
        )}
      </div>
      <figcaption>
        <span>
          <b>{label.word}</b>
          <small>{label.drawerName}</small>
        </span>
        <IconButton
          size="small"
          icon={Download}
          label={texts.save(label.word)}
          disabled={!png}
          onClick={() => png && download(png.blob, fileName(label))}
        />
      </figcaption>
    </figure>
  );
}
