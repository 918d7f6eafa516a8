import { useState, type ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import styles from './ownWords.module.css';
import { withRole, withRowsLeftOut, type SheetLayout } from './reading/layout';
import type { ColumnRole } from './reading/proposeColumns';
import { OWN_WORDS } from './texts';

const ROLES: readonly ColumnRole[] = ['word', 'answer', 'unused'];
const ROWS_AT_A_TIME = 100;

export interface ColumnEditorProps {
  layout: SheetLayout;
  onChange(layout: SheetLayout): void;
}

/** A list as a table. Each column is the word, an accepted answer or left out, and each row can be left out. */
export function ColumnEditor({ layout, onChange }: ColumnEditorProps): ReactElement {
  const texts = useTexts(OWN_WORDS);
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const { rows, roles, leftOut } = layout;
  return (
    <div className={styles.scroll}>
      <table data-testid="word-columns" aria-label={texts.table} className={styles.editor}>
        <thead>
          <tr>
            <th>{texts.useRow}</th>
            {roles.map((role, column) => (
              <th key={column} data-role={role}>
                <select
                  aria-label={texts.column(column + 1)}
                  value={role}
                  onChange={({ target }) => onChange(withRole(layout, column, target.value as ColumnRole))}
                >
                  {ROLES.map((one) => (
                    <option key={one} value={one}>
                      {texts.roles[one]}
                    </option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, at) => (
            <tr key={at} data-left-out={leftOut.has(row) || undefined}>
              <td>
                <label className={styles.tick}>
                  <input
                    type="checkbox"
                    aria-label={texts.useLine(row.line, row.cells.find(Boolean) ?? '')}
                    checked={!leftOut.has(row)}
                    onChange={({ target }) => onChange(withRowsLeftOut(layout, [row], !target.checked))}
                  />
                  {row.line}
                </label>
              </td>
              {row.cells.map((cell, column) => (
                <td key={column} dir="auto" data-role={roles[column]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <Button size="small" variant="quiet" onClick={() => setShown(shown * 3)}>
          {texts.moreRows(rows.length - shown)}
        </Button>
      )}
    </div>
  );
}
