import { chain, changed, type GameNode, nodesAlong, type Path, type Properties } from './node.ts';

/** A change to the node at `path`. It is plain data, so that it can be stored. */
export type Edit = { readonly path: Path } & (
  | { readonly type: 'add'; readonly line: readonly Properties[] }
  | { readonly type: 'set'; readonly properties: Properties }
  | { readonly type: 'remove' }
  /** Puts the node's line first at its nearest fork, or with `toMain` at every fork. */
  | { readonly type: 'promote'; readonly toMain: boolean }
);

export interface Edited {
  readonly root: GameNode;
  /** Where the change is to be seen. */
  readonly path: Path;
}

/** The tree after an edit. It shares all with the old one but the nodes along the path. */
export function applyEdit(root: GameNode, edit: Edit): Edited {
  const { path } = edit;
  switch (edit.type) {
    case 'add': {
      const index = nodesAlong(root, path).at(-1)?.children.length ?? 0;
      return {
        root: withChildren(root, path, (children) => [...children, chain(edit.line)]),
        path: [...path, index, ...edit.line.slice(1).map(() => 0)],
      };
    }
    case 'set':
      return {
        root: replace(root, path, ({ properties, children }) => ({
          properties: changed(properties, edit.properties),
          children,
        })),
        path,
      };
    case 'remove': {
      const parent = path.slice(0, -1);
      const others = (children: readonly GameNode[]): GameNode[] =>
        children.filter((_, index) => index !== path.at(-1));
      return { root: withChildren(root, parent, others), path: parent };
    }
    case 'promote': {
      let edited: Edited = { root, path };
      do edited = promote(edited);
      while (edit.toMain && edited.path.some(Boolean));
      return edited;
    }
  }
}

function promote({ root, path }: Edited): Edited {
  const fork = path.findLastIndex(Boolean);
  const index = path[fork];
  if (index === undefined) return { root, path };
  const reordered = (children: readonly GameNode[]): GameNode[] => [
    ...children.slice(index, index + 1),
    ...children.toSpliced(index, 1),
  ];
  return { root: withChildren(root, path.slice(0, fork), reordered), path: path.with(fork, 0) };
}

function withChildren(
  root: GameNode,
  path: Path,
  change: (children: readonly GameNode[]) => GameNode[],
): GameNode {
  return replace(root, path, ({ properties, children }) => ({
    properties,
    children: change(children),
  }));
}

function replace(root: GameNode, path: Path, change: (node: GameNode) => GameNode): GameNode {
  const nodes = nodesAlong(root, path);
  const target = nodes[path.length];
  if (!target) return root;
  return nodes.slice(0, -1).reduceRight(
    (child, { properties, children }, depth) => ({
      properties,
      children: children.with(path[depth] ?? 0, child),
    }),
    change(target),
  );
}
