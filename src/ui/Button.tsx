import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';
import styles from './Button.module.css';

interface Look {
  /** `primary` is the main button of its screen or menu, which head and gamepad choose first. */
  variant?: 'primary' | 'plain' | 'danger' | 'quiet';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
}

type Dressed<T> = Omit<T, keyof Look> & Pick<Look, 'className' | 'children'>;

function dress<T extends Look>(props: T): Dressed<T> {
  const { variant = 'plain', size = 'medium', icon: Icon, className, children, ...rest } = props;
  return {
    ...rest,
    className: clsx(styles.button, styles[variant], styles[size], !children && styles.round, className),
    children: (
      <>
        {Icon && <Icon aria-hidden size="1.15em" strokeWidth={2.6} />}
        {typeof children === 'string' ? <span>{children}</span> : children}
      </>
    ),
  };
}

export type ButtonProps = Look & ComponentProps<'button'>;

export function Button(props: ButtonProps): ReactElement {
  return <button type="button" {...dress(props)} />;
}

export function ButtonLink(props: Look & LinkProps): ReactElement {
  return <Link {...dress(props)} />;
}

export function IconButton({
  label,
  ...props
}: ButtonProps & { label: string; icon: LucideIcon }): ReactElement {
  return <Button aria-label={label} title={label} {...props} />;
}

/** The main button among some controls: the first large primary one, or else the first primary one. */
export function mainButtonOf<T extends Element>(controls: readonly T[]): T | undefined {
  const primary = controls.filter((control) => control.matches(`.${styles.primary}:not(:disabled)`));
  return primary.find((control) => control.matches(`.${styles.large}`)) ?? primary[0];
}
