import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Dialog } from '../../src/ui/Dialog';

test('Esc closes a dialog, and dismissing a file picker inside it does not', () => {
  const onClose = vi.fn();
  render(
    <Dialog title="Words" onClose={onClose}>
      <input type="file" aria-label="File" />
    </Dialog>,
  );
  fireEvent(screen.getByLabelText('File'), new Event('cancel', { bubbles: true }));
  expect(onClose).not.toHaveBeenCalled();
  fireEvent(screen.getByRole('dialog'), new Event('cancel'));
  expect(onClose).toHaveBeenCalledOnce();
});
