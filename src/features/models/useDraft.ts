import { useEffect } from 'react';
import { create } from 'zustand';
import { warnBeforeUnload } from '../../platform/warnBeforeUnload';
import type { ModelDraft } from './draft';
import type { Library } from './library/library';
import { useUnsaved } from './steeringModel';

/** The model that is open to be tried. A taught one stays here while the user visits other pages. */
const useOpenDraft = create<{ draft: ModelDraft | null }>(() => ({ draft: null }));

export function setDraft(draft: ModelDraft | null): void {
  useOpenDraft.setState({ draft });
}

/** The name of the open model, if closing it would lose recordings that exist nowhere else. */
export function taughtDraftName(): string | null {
  const { draft } = useOpenDraft.getState();
  return draft?.origin === 'taught' ? draft.model.name : null;
}

warnBeforeUnload(() => taughtDraftName() !== null || useUnsaved.getState().forThisVisit !== null);

/** The open draft. If it is a saved model, it reflects a rename or a deletion, in this tab or another. */
export function useDraft(library: Library | null): ModelDraft | null {
  const draft = useOpenDraft((state) => state.draft);

  useEffect(() => {
    const open = useOpenDraft.getState().draft;
    if (!library || open?.origin !== 'library') return;
    const name = library.cards.find(({ id }) => id === open.model.id)?.name;
    if (name === undefined) setDraft(null);
    else if (name !== open.savedName) setDraft({ ...open, savedName: name, model: { ...open.model, name } });
  }, [library]);

  useEffect(() => () => void (taughtDraftName() ?? setDraft(null)), []);
  return draft;
}
