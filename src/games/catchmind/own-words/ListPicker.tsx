import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { useSlot } from '../../../platform/storage/slot';
import { Button, IconButton } from '../../../ui/Button';
import { Notice } from '../../../ui/Notice';
import { Actions } from '../../../ui/Panel';
import { nameOfList } from './draft';
import styles from './ownWords.module.css';
import { deleteList, listsSlot, type SavedList } from './savedLists';
import { OWN_WORDS } from './texts';

export interface ListPickerProps {
  openId: string | null;
  /** Null begins a new list. */
  onOpen(list: SavedList | null): void;
}

/** The lists that this browser has saved, to open or delete. It shows nothing until there is one. */
export function ListPicker({ openId, onOpen }: ListPickerProps): ReactElement | null {
  const texts = useTexts(OWN_WORDS);
  const { lists } = useSlot(listsSlot);
  const [deletingId, setDeletingId] = useState<string | null>(null);
  const open = lists.find(({ id }) => id === openId);
  if (lists.length === 0) return null;

  function remove({ id }: SavedList): void {
    deleteList(id);
    onOpen(null);
  }

  return (
    <>
      <div className={styles.picker}>
        <label className={styles.field}>
          {texts.saved}
          <select
            data-testid="saved-lists"
            value={open?.id ?? ''}
            onChange={({ target }) => onOpen(lists.find(({ id }) => id === target.value) ?? null)}
          >
            <option value="">{texts.newList}</option>
            {lists.map((list) => (
              <option key={list.id} value={list.id}>
                {nameOfList(list)}
              </option>
            ))}
          </select>
        </label>
        {open && <IconButton icon={Trash2} label={texts.delete} onClick={() => setDeletingId(open.id)} />}
      </div>
      {open && open.id === deletingId && (
        <Notice
          action={
            <Actions>
              <Button size="small" variant="danger" onClick={() => remove(open)}>
                {texts.confirmDelete}
              </Button>
              <Button size="small" onClick={() => setDeletingId(null)}>
                {texts.keep}
              </Button>
            </Actions>
          }
        >
          {texts.askDelete(nameOfList(open))}
        </Notice>
      )}
    </>
  );
}
