const pictures = import.meta.glob<string>('../art/*.svg', { eager: true, import: 'default' });

export function pictureOf(name: string): string | undefined {
  return pictures[`../art/${name}.svg`];
}
