import hasPseudo from 'css-has-pseudo';
import postcss, { type Declaration, type Plugin, type Root } from 'postcss';
import parseValue, { type FunctionNode } from 'postcss-value-parser';

const TRANSFORMS = ['translate', 'rotate', 'scale', 'transform'];
const COMBINED = TRANSFORMS.map((name) => `var(--old-${name},)`).join(' ');
/** Custom properties are inherited, and transforms are not. */
const RESET = `*,:before,:after{${TRANSFORMS.map((name) => `--old-${name}:initial`).join(';')}}`;

/**
 * Rewrites what the build's own CSS compiler cannot lower, some of it into near misses. Container
 * queries stay, for their polyfill to rewrite in the browser.
 */
export function lowerCss(css: string): string {
  const values: Plugin = { postcssPlugin: 'lower-values', Once: lowerDeclarations };
  return postcss([values, hasPseudo({ preserve: false })]).process(css, { from: undefined }).css;
}

function lowerDeclarations(root: Root): void {
  const transforms: Declaration[] = [];
  root.walkDecls((declaration) => {
    declaration.value = lowerValue(declaration.value);
    if (TRANSFORMS.includes(declaration.prop)) transforms.push(declaration);
    if (/^(transition|will-change)/.test(declaration.prop)) {
      declaration.value = declaration.value.replace(/\b(translate|rotate|scale)\b/g, 'transform');
    }
  });
  transforms.forEach(lowerTransform);
  if (transforms.length > 0) root.prepend(RESET);
}

function lowerValue(text: string): string {
  const value = parseValue(text);
  value.walk((node, index, siblings) => {
    if (node.type === 'word') {
      node.value = node.value
        .replace(/^(-?[\d.]+)[dls](v[hw])$/, '$1$2')
        .replace(/^(-?[\d.]+)lh$/, (_, lines) => `${lines * 1.25}em`);
    } else if (node.type === 'function') {
      const lowered = lowerFunction(node);
      if (lowered) siblings[index] = { ...node, type: 'word', value: lowered };
    }
  }, true);
  return value.toString();
}

/** Minified values have no space after a bracket. */
function partsOf(value: string): string[] {
  const parts = parseValue(value).nodes.filter(({ type }) => type !== 'space');
  return parts.map((part) => parseValue.stringify(part));
}

/** Colours get here only if a variable keeps the compiler from working them out. */
function lowerFunction({ value: name, nodes }: FunctionNode): string | null {
  const args = postcss.list.comma(parseValue.stringify(nodes)).map(partsOf);
  const [first = [], second = [], third = []] = args;
  switch (name) {
    // The container polyfill converts units inside functions, but not inside plain brackets.
    case '':
      return `calc(${parseValue.stringify(nodes)})`;
    case 'hypot':
      return `max(${parseValue.stringify(nodes)})`;
    case 'color-mix': {
      const share = Number.parseFloat(second[1] ?? `${100 - Number.parseFloat(third[1] ?? '50')}`);
      return (share >= 50 ? second : third)[0] ?? null;
    }
    case 'oklch': {
      const [lightness = '', , hue] = first;
      const percent = Number.parseFloat(lightness) * (lightness.endsWith('%') ? 1 : 100);
      return `hsl(calc(${hue} - 25),60%,${Math.round(percent * 0.75)}%)`;
    }
    default:
      return null;
  }
}

/** Each of the four properties keeps its own part of one `transform`. */
function lowerTransform(declaration: Declaration): void {
  const { prop, value } = declaration;
  const parts = partsOf(value).join();
  const own = value === 'none' ? 'scale(1)' : prop === 'transform' ? value : `${prop}(${parts})`;
  declaration.cloneBefore({ prop: `--old-${prop}`, value: own });
  declaration.assign({ prop: 'transform', value: COMBINED });
}
