/** Where everything lies on the board. `u` runs along it towards the homes, and `v` across it towards the viewer. */
import { within, type Box, type Point } from '../../../kit/boxes';

export const OFF = 0;
export const BAR = 25;

export class Geometry {
  readonly length: number;
  readonly breadth: number;
  readonly frame: number;
  /** The width of a point. The bar and the tray are a little wider. */
  readonly pitch: number;
  readonly checker: number;
  readonly upright: boolean;

  constructor(
    readonly box: Box,
    private homeOnRight: boolean,
  ) {
    this.upright = box.height > box.width;
    this.length = Math.max(box.width, box.height);
    this.breadth = Math.min(box.width, box.height);
    this.frame = this.breadth * 0.034;
    this.pitch = (this.length - 2.5 * this.frame) / 14.1;
    this.checker = Math.min(this.pitch * 0.98, (this.breadth - 2 * this.frame) / 11.1);
  }

  /** An SVG transform from `u` and `v` to the box. An upright board has the viewer's home at the bottom. */
  get matrix(): number[] {
    if (this.upright) return this.homeOnRight ? [0, 1, 1, 0, 0, 0] : [0, 1, -1, 0, this.breadth, 0];
    return this.homeOnRight ? [1, 0, 0, 1, 0, 0] : [-1, 0, 0, 1, this.length, 0];
  }

  at(u: number, v: number): Point {
    const [a, b, c, d, e, f] = this.matrix;
    return { x: this.box.x + a * u + c * v + e, y: this.box.y + b * u + d * v + f };
  }

  /** The middle of one of the viewer's points, of the bar or of the tray. */
  u(point: number): number {
    if (point === OFF) return this.length - this.frame - this.pitch / 2;
    if (point === BAR) return this.frame + 6.55 * this.pitch;
    const column = point > 12 ? point - 13 : 12 - point;
    return this.frame + (column + (column < 6 ? 0.5 : 1.6)) * this.pitch;
  }

  /** The middle of the outer half of the board, or of the half with the homes. */
  half(home: boolean): number {
    return this.u(home ? 4 : 10) + this.pitch / 2;
  }

  /** Where the checker lies that is `index` from the foot of a stack of `count`, on a point as its owner counts it. */
  spot(mine: boolean, point: number, index: number, count: number): Point {
    const { checker, frame, breadth } = this;
    const seen = mine || point === OFF || point === BAR ? point : BAR - point;
    const step = checker * Math.min(1, (point === BAR ? 2.6 : 4) / Math.max(1, count - 1));
    let fromEdge = frame + checker / 2 + index * step;
    if (point === BAR) fromEdge = breadth / 2 - checker * 0.8 - index * step;
    if (point === OFF) fromEdge = frame + (index + 0.6) * checker * 0.33;
    const near = point === OFF ? mine : point === BAR ? !mine : seen <= 12;
    return this.at(this.u(seen), near ? breadth - fromEdge : fromEdge);
  }

  /** Where the cube lies: beside the board until it has an owner, and then at their end of the bar. */
  cube(mine: boolean | null): Point {
    const fromEdge = this.frame + this.checker * 0.6;
    if (mine === null) return this.at(this.u(OFF), this.breadth / 2);
    return this.at(this.u(BAR), mine ? this.breadth - fromEdge : fromEdge);
  }

  /** The area that belongs to one of the viewer's points, the bar or the tray. */
  area(point: number): Box {
    const [u, half] = [this.u(point), this.breadth / 2];
    const v = point <= 12 ? half : 0;
    const [one, other] = [this.at(u - this.pitch / 2, v), this.at(u + this.pitch / 2, v + half)];
    const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
    return { x, y, width: Math.abs(one.x - other.x), height: Math.abs(one.y - other.y) };
  }

  /** The one of the viewer's points, the bar or the tray, in whose area a place lies. */
  pointAt(at: Point): number | undefined {
    return [...Array(BAR + 1).keys()].find((point) => within(this.area(point), at));
  }
}
