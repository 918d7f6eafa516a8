/** How many moves the search takes back from its furthest point before it calls that point impassable. */
const PATIENCE = 50;

export interface Problem<Node, Choice> {
  start: Node;
  /** The likeliest first. */
  choices(node: Node): readonly Choice[];
  /** Null if the choice loses. */
  advance(node: Node, choice: Choice): Node | null;
  /** Equal for nodes at one depth that have the same future. */
  key(node: Node): string;
  isGoal(node: Node): boolean;
}

export type Found<Node, Choice> =
  { solved: true; choices: Choice[]; end: Node } | { solved: false; end: Node };

/** Depth first, never visiting a node twice. On failure `end` is the furthest node reached. */
export function search<Node, Choice>(problem: Problem<Node, Choice>): Found<Node, Choice> {
  const open = (node: Node) => ({ node, choices: problem.choices(node), tried: 0 });
  const path = [open(problem.start)];
  const seen = new Set<string>();
  let furthest = { node: problem.start, depth: 1 };

  while (path.length > Math.max(0, furthest.depth - PATIENCE)) {
    const top = path.at(-1)!;
    if (top.tried === top.choices.length) {
      path.pop();
      continue;
    }
    const node = problem.advance(top.node, top.choices[top.tried++]!);
    if (!node) continue;
    if (problem.isGoal(node)) {
      return { solved: true, choices: path.map(({ choices, tried }) => choices[tried - 1]!), end: node };
    }
    const key = `${path.length}:${problem.key(node)}`;
    if (seen.has(key)) continue;
    seen.add(key);
    path.push(open(node));
    if (path.length > furthest.depth) furthest = { node, depth: path.length };
  }
  return { solved: false, end: furthest.node };
}
