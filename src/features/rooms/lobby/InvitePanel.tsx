import { Check, Copy, Share2 } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { useRef, useState, type ReactElement } from 'react';
import { copyText } from '../../../platform/copyText';
import { defineTexts, useTexts } from '../../../platform/language';
import { Button, IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Hint } from '../../../ui/Panel';
import { ROOM } from '../texts/room';
import styles from './InvitePanel.module.css';
import { OnlyHereNotice } from './OnlyHereNotice';
import type { Invitation } from './useInvitation';

const TEXTS = defineTexts({
  en: {
    link: 'Invitation link',
    qr: 'QR code of the invitation',
    enlarge: 'Enlarge the QR code',
    scan: 'Scan to join',
    copy: 'Copy link',
    copied: 'Copied!',
    selected: 'The link is selected. Copy it with Ctrl+C or a long press.',
    share: 'Share',
  },
  ko: {
    link: '초대 링크',
    qr: '초대 QR 코드',
    enlarge: 'QR 코드 크게 보기',
    scan: '찍고 들어오세요',
    copy: '링크 복사',
    copied: '복사했어요!',
    selected: '링크를 선택해 두었어요. Ctrl+C를 누르거나 길게 눌러 복사하세요.',
    share: '공유',
  },
});

/** The three ways into a room: its code, its link and a QR code, which grows for a projector. */
export function InvitePanel({ invitation }: { invitation: Invitation }): ReactElement {
  const { code, link, onlyHere } = invitation;
  const texts = useTexts(TEXTS);
  const words = useTexts(ROOM);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const [enlarged, setEnlarged] = useState(false);
  const qr = <QRCodeSVG value={link} marginSize={2} title={texts.qr} />;

  async function copy(): Promise<void> {
    field.current?.select();
    // Over plain http there is no clipboard, but the old command still copies a selection.
    setCopied((await copyText(link)) || document.execCommand('copy'));
  }

  return (
    <div className={styles.invite}>
      <div className={styles.top}>
        <button
          type="button"
          className={styles.qr}
          aria-label={texts.enlarge}
          title={texts.enlarge}
          onClick={() => setEnlarged(true)}
        >
          {qr}
        </button>
        <div className={styles.ways}>
          <p>
            {words.code}
            <code data-testid="room-code">{code}</code>
          </p>
          <div className={styles.buttons}>
            <Button
              size="small"
              icon={copied ? Check : Copy}
              aria-live="polite"
              onClick={() => void copy()}
              onBlur={() => copied && setCopied(null)}
            >
              {copied ? texts.copied : texts.copy}
            </Button>
            {'share' in navigator && (
              <IconButton
                size="small"
                icon={Share2}
                label={texts.share}
                onClick={() => void navigator.share({ url: link }).catch(() => undefined)}
              />
            )}
          </div>
        </div>
      </div>
      <input
        ref={field}
        data-testid="invite-link"
        aria-label={texts.link}
        value={link}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      {copied === false && <Hint role="status">{texts.selected}</Hint>}
      {onlyHere && <OnlyHereNotice />}
      {enlarged && (
        <Dialog title={texts.scan} className={styles.large} onClose={() => setEnlarged(false)}>
          {qr}
          <p className={styles.address}>{link}</p>
          <Button onClick={() => setEnlarged(false)}>{words.close}</Button>
        </Dialog>
      )}
    </div>
  );
}
