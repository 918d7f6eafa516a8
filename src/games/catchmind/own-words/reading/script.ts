/** Japanese mixes three scripts in one word, so they count as one, and Chinese with them. */
const SCRIPTS = {
  hangul: /\p{Script=Hangul}/u,
  han: /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u,
  cyrillic: /\p{Script=Cyrillic}/u,
  arabic: /\p{Script=Arabic}/u,
  hebrew: /\p{Script=Hebrew}/u,
  other: /[^\P{L}\p{Script=Latin}\p{Script=Common}]/u,
  latin: /\p{Script=Latin}/u,
};

export type Script = keyof typeof SCRIPTS;

const IN_ORDER = Object.keys(SCRIPTS) as Script[];

/** The script of a text, or null if it has no letters. Latin comes last, so that `T셔츠` is Korean. */
export function scriptOf(text: string): Script | null {
  return IN_ORDER.find((script) => SCRIPTS[script].test(text)) ?? null;
}

/** The script that most of the texts are in. */
export function mainScript(texts: readonly string[]): Script | null {
  const counts = new Map<Script | null, number>();
  for (const script of texts.map(scriptOf)) counts.set(script, (counts.get(script) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null;
}

export function areInTwoScripts(first: string, second: string): boolean {
  const [a, b] = [scriptOf(first), scriptOf(second)];
  return a !== null && b !== null && a !== b;
}
