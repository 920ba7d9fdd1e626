import { render } from 'preact';
import type { Position } from '../../../../core/games/gomoku/position.ts';
import type { Marks } from '../marks.ts';
import { Picture } from '../picture.tsx';

const PICTURE_PX = 1200;

/** The board as a PNG, which chat apps show and an SVG they do not. */
export async function pngOf(position: Position, marks: Marks): Promise<Blob> {
  const holder = document.createElement('div');
  render(<Picture position={position} marks={marks} />, holder);
  const svg = holder.firstElementChild as SVGElement;
  for (const side of ['width', 'height']) svg.setAttribute(side, String(PICTURE_PX));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = PICTURE_PX;
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}
