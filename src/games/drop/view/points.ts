const GROUPED = new Intl.NumberFormat('en-GB');

export function showPoints(points: number): string {
  return GROUPED.format(points);
}

/** With its sign, as in `+1,000` and `−9,000`. */
export function showChange(change: number): string {
  return (change < 0 ? '−' : '+') + showPoints(Math.abs(change));
}
