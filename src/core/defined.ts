/** Without its undefined parts, so that spreading it overrides nothing with them. */
export function defined<Whole extends object>(whole: Whole): Partial<Whole> {
  const parts = Object.entries(whole).filter(([, value]) => value !== undefined);
  return Object.fromEntries(parts) as Partial<Whole>;
}
