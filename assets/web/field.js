// Painting Block Battle's tiles on a canvas.

const GLAZES = ["#7FA99B", "#C9A25E", "#B9715C", "#6F8DAA", "#D8CDB4", "#94809B", "#8F9B62"];
const [FIELD, RUBBLE, CARD, PINE, CINNABAR] = ["#252B2C", "#5E6564", "#FCF9F1", "#2F6655", "#B03A2A"];

/** What each canvas shows. @type {WeakMap<HTMLCanvasElement, string>} */
const painted = new WeakMap();

/**
 * Makes the canvas as large as fits its box, with whole pixels to a tile. Returns its context with
 * one unit to a tile, and that tile's size on the screen; nothing if it shows `what` already.
 * @type {(canvas: HTMLCanvasElement, columns: number, rows: number, what: unknown) => [CanvasRenderingContext2D, number] | []}
 */
function prepare(canvas, columns, rows, what) {
  const box = canvas.parentElement;
  const side = box
    ? Math.floor(Math.min(box.clientWidth / columns, box.clientHeight / rows) * devicePixelRatio)
    : 0;
  const [shown, context] = [JSON.stringify([side, what]), canvas.getContext("2d")];
  if (!context || painted.get(canvas) === shown) return [];
  painted.set(canvas, shown);
  canvas.width = Math.round(side * columns);
  canvas.height = Math.round(side * rows);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  context.scale(side, side);
  return [context, side / devicePixelRatio];
}

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, radius: number, paint: string) => void} */
function square(context, x, y, radius, paint) {
  const [near, far] = [0.04, 0.96];
  context.beginPath();
  context.moveTo(x + 0.5, y + near);
  context.arcTo(x + far, y + near, x + far, y + far, radius);
  context.arcTo(x + far, y + far, x + near, y + far, radius);
  context.arcTo(x + near, y + far, x + near, y + near, radius);
  context.arcTo(x + near, y + near, x + far, y + near, radius);
  context.closePath();
  context.fillStyle = paint;
  context.fill();
}

/** @type {(context: CanvasRenderingContext2D, text: string, x: number, y: number, size: number, paint: string) => void} */
function write(context, text, x, y, size, paint) {
  // A browser sets no text a fraction of a pixel high, however it is scaled.
  context.save();
  context.scale(1 / 32, 1 / 32);
  Object.assign(context, {
    font: `bold ${32 * size}px sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: paint,
  });
  context.fillText(text, 32 * x, 32 * y + 1);
  context.restore();
}

/**
 * An attack is a cinnabar square, and a help a pale disc.
 * @type {(pen: [CanvasRenderingContext2D, number], cell: string, x: number, y: number, items: Item[]) => void}
 */
function tile([context, pixels], cell, x, y, items) {
  const item = items[cell.charCodeAt(0) - "a".charCodeAt(0)];
  if (item) {
    square(context, x, y, item.helps ? 0.46 : 0.12, item.helps ? CARD : CINNABAR);
    if (pixels >= 12) write(context, item.glyph, x + 0.5, y + 0.5, 0.62, item.helps ? PINE : CARD);
  } else if (cell !== ".") {
    square(context, x, y, 0.14, GLAZES[Number(cell) % GLAZES.length] || RUBBLE);
    if (pixels < 12) return;
    context.fillStyle = "rgba(255,255,255,.22)";
    context.fillRect(x + 0.16, y + 0.12, 0.68, 0.09);
    context.fillStyle = "rgba(42,38,34,.16)";
    context.fillRect(x + 0.1, y + 0.8, 0.8, 0.14);
    if (cell === "#") return;
    context.beginPath();
    [
      [0.5, 0.34],
      [0.66, 0.5],
      [0.5, 0.66],
      [0.34, 0.5],
    ].forEach(([across, down]) => context.lineTo(x + across, y + down));
    context.fill();
  }
}

/** @type {(canvas: HTMLCanvasElement, field: Field, items: Item[]) => void} */
export function paintField(canvas, field, items) {
  const [columns, rows] = field.size;
  // The frame is half a tile wide, and the meter of rows that are about to rise lies in it.
  const pen = prepare(canvas, columns + 0.8, rows + 0.8, field);
  if (pen.length === 0) return;
  const [context] = pen;
  const due = field.rising[0];
  const later = Math.min(field.rising[1], rows - due);
  /** @type {[string, number, number, number, number][]} */
  const areas = [
    ["#6B4830", -0.4, -0.4, columns + 0.8, rows + 0.8],
    [FIELD, 0, 0, columns, rows],
    ["#E6B450", -0.4, rows - due - later, 0.4, later],
    ["#E8674C", -0.4, rows - due, 0.4, due],
  ];
  context.translate(0.4, 0.4);
  for (let x = 1; x < columns; x += 2) areas.push(["rgba(255,255,255,.022)", x, 0, 1, rows]);
  for (const [paint, ...rect] of areas) {
    context.fillStyle = paint;
    context.fillRect(...rect);
  }
  /** @type {(piece: Piece | null, alpha: number) => void} */
  const falling = (piece, alpha) => {
    context.globalAlpha = alpha;
    if (piece)
      piece.cells
        .filter(([, y]) => y < rows)
        .forEach(([x, y]) => tile(pen, String(piece.glaze), x, rows - 1 - y, items));
  };
  context.globalAlpha = field.out ? 0.35 : 1;
  field.rows.forEach((row, y) =>
    Array.from(row).forEach((cell, x) =>
      tile(pen, field.out && cell !== "." ? "#" : cell, x, rows - 1 - y, items),
    ),
  );
  falling(field.shadow, 0.25);
  falling(field.piece, 1);
  if (field.pace) {
    tile(pen, field.pace[0], 0.3, 0.3, items);
    write(context, String(field.pace[1]), 2, 0.8, 0.7, CARD);
  }
}

/** @type {(canvas: HTMLCanvasElement, pieces: Piece[]) => void} */
export function paintPieces(canvas, pieces) {
  arrange(canvas, pieces, Math.min(pieces.length, 3), 4.2);
}

/**
 * One under the other. Shapes that are dealt flat need less height.
 * @type {(canvas: HTMLCanvasElement, queue: { pieces: Piece[], flat: boolean }) => void}
 */
export function paintQueue(canvas, { pieces, flat }) {
  arrange(canvas, pieces, 1, flat ? 2.6 : 4.2);
}

/** @type {(canvas: HTMLCanvasElement, pieces: Piece[], across: number, height: number) => void} */
function arrange(canvas, pieces, across, height) {
  const pen = prepare(canvas, 4.4 * across, height * Math.ceil(pieces.length / across), pieces);
  if (pen.length === 0) return;
  pieces.forEach(({ cells, glaze }, index) => {
    const [x, y] = [0, 1].map(
      (axis) => (Math.min(...cells.map((it) => it[axis])) + Math.max(...cells.map((it) => it[axis]))) / 2,
    );
    const [left, top] = [4.4 * (index % across) + 1.7, height * (Math.floor(index / across) + 0.5) - 0.5];
    cells.forEach((cell) => tile(pen, String(glaze), left + cell[0] - x, top - cell[1] + y, []));
  });
}

/**
 * The first is the next to be used, and is larger.
 * @type {(canvas: HTMLCanvasElement, strip: string, items: Item[]) => void}
 */
export function paintStrip(canvas, strip, items) {
  const pen = prepare(canvas, Math.max(strip.length + 0.8, 9), 1.6, strip);
  if (pen.length === 0) return;
  Array.from(strip.slice(1)).forEach((cell, x) => tile(pen, cell, x + 1.8, 0.3, items));
  pen[0].scale(1.6, 1.6);
  tile(pen, strip[0], 0, 0, items);
}
