import { FileArchive, FolderOpen, GraduationCap } from 'lucide-react';
import { useId, useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import raisedHand from 'sprite:person-raising-hand';
import parcel from 'sprite:package';
import { useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import { Actions, Hint } from '../../../ui/Panel';
import { ProgressBar } from '../../../ui/ProgressBar';
import { Sprite } from '../../../ui/Sprite';
import { fileEntry } from '../import/entries';
import { useFileDrop } from '../import/useFileDrop';
import type { Importer } from '../import/useImport';
import { MODEL_TEXTS } from '../texts';
import styles from './AddModel.module.css';
import { ModelProblemNotice } from './ModelProblemNotice';

export interface AddModelProps {
  importer: Importer;
  onTeach(): void;
}

/** The ways to a new model: teach it, or bring its files or its link. */
export function AddModel({ importer, onTeach }: AddModelProps): ReactElement {
  const texts = useTexts(MODEL_TEXTS);
  const { state } = importer;
  const over = useFileDrop(importer.fromFiles);
  const [link, setLink] = useState('');
  const linkId = useId();
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const entries = [...(target.files ?? [])].map((file) => fileEntry(file));
    // Without this, choosing the same file again after fixing it would fire no event.
    target.value = '';
    if (entries.length > 0) importer.fromFiles(entries);
  }

  const picker = {
    type: 'file',
    className: 'visually-hidden',
    tabIndex: -1,
    'aria-hidden': true,
    onChange: pick,
  };

  return (
    <>
      <div className={styles.ways}>
        <div className={styles.teach}>
          <div className={styles.heading}>
            <Sprite src={raisedHand} size="2.75rem" />
            <h3>{texts.teachTitle}</h3>
          </div>
          <Hint>{texts.teachHint}</Hint>
          <Button variant="primary" icon={GraduationCap} onClick={onTeach}>
            {texts.teach}
          </Button>
        </div>
        <div className={styles.bring} data-over={over || undefined}>
          <div className={styles.heading}>
            <Sprite src={parcel} size="2.75rem" />
            <div>
              <h3>{texts.bringTitle}</h3>
              <Hint>{over ? texts.dropNow : texts.bringHint}</Hint>
            </div>
          </div>
          <Actions>
            <Button size="small" icon={FileArchive} onClick={() => files.current?.click()}>
              {texts.chooseFiles}
            </Button>
            <Button size="small" icon={FolderOpen} onClick={() => folder.current?.click()}>
              {texts.chooseFolder}
            </Button>
          </Actions>
          <input {...picker} ref={files} multiple data-testid="model-files" />
          <input {...picker} ref={folder} {...{ webkitdirectory: '' }} data-testid="model-folder" />
          <form
            className={styles.link}
            onSubmit={(event) => {
              event.preventDefault();
              importer.fromLink(link);
            }}
          >
            <label htmlFor={linkId}>{texts.link}</label>
            <input
              id={linkId}
              inputMode="url"
              autoCapitalize="none"
              autoComplete="off"
              spellCheck={false}
              placeholder="teachablemachine.withgoogle.com/models/…"
              value={link}
              onChange={(event) => setLink(event.target.value)}
            />
            <Button type="submit">{texts.addLink}</Button>
          </form>
        </div>
      </div>
      {state.phase === 'reading' && (
        <div className={styles.reading}>
          <span role="status">{texts.reading}</span>
          <ProgressBar label={texts.reading} value={state.progress} />
          <Button size="small" onClick={importer.cancel}>
            {texts.cancel}
          </Button>
        </div>
      )}
      {state.phase === 'refused' && <ModelProblemNotice problem={state.problem} />}
    </>
  );
}
